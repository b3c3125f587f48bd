import {
  type Bot,
  type BotId,
  type CrewError,
  type Ending,
  interruptedEnding,
  type ModelRoute,
  newId,
  NotFound,
  noUsage,
  type Run,
  type Turn,
  TurnId,
} from "@dsh-crew/domain";
import { Clock, Context, Effect, Layer } from "effect";
import { BotFolders } from "../bots/BotFolders.ts";
import { personaOf, tierNotes } from "../bots/persona.ts";
import { lastFromUser } from "../messages/lastFromUser.ts";
import { Meters } from "../messages/Meters.ts";
import type { AgentInput, ImageHandlers, RunningTurn, TurnHandlers } from "../ports/AgentHost.ts";
import { ModelHost } from "../ports/ModelHost.ts";
import { Hooks } from "../registries/Hooks.ts";
import { Tools } from "../registries/Tools.ts";
import { ChangeLog } from "../store/ChangeLog.ts";
import { Store } from "../store/Store.ts";
import type { RunGate } from "../tiers/Gate.ts";
import { Delivery } from "./Delivery.ts";
import { endingAfter } from "./endingAfter.ts";
import { type SessionRow, Sessions } from "./Sessions.ts";
import { makeTurnRecorder, type RecorderNeeds, type TurnRecorder } from "./TurnRecorder.ts";

export interface TurnOrder {
  readonly run: Run;
  readonly botId: BotId;
  readonly gate: RunGate;
  /** Told to the model once, beside the messages. */
  readonly nudge?: string;
  /** Completes when the user asks to stop. */
  readonly stop: Effect.Effect<unknown, CrewError>;
  /** Starts a run for a bot that has something to act on between turns. */
  readonly onWake: Effect.Effect<void>;
}

export interface TurnResult {
  readonly ending: Ending;
  /** The arrival number of the last message that the bot was given. */
  readonly sawThrough: number;
}

type Needs = RecorderNeeds | Sessions | Delivery | BotFolders | ModelHost | Hooks | Tools;

export class Turns extends Context.Service<
  Turns,
  {
    /** Has one bot answer. However that goes, the turn is stored with its ending. */
    take(order: TurnOrder): Effect.Effect<TurnResult, CrewError>;
  }
>()("dsh-crew/chat/Turns") {
  static readonly layer: Layer.Layer<Turns, never, Needs> = Layer.effect(
    Turns,
    Effect.suspend(() => make),
  ).pipe(Layer.provide(Meters.layer));
}

/** A turn under way, with all that its parts share. */
interface Stage extends TurnOrder {
  readonly bot: Bot;
  readonly turn: Turn;
  readonly recorder: TurnRecorder;
  sawThrough: number;
}

const make = Effect.gen(function* () {
  const recorderNeeds = yield* Effect.context<RecorderNeeds>();
  const store = yield* Store;
  const log = yield* ChangeLog;
  const sessions = yield* Sessions;
  const delivery = yield* Delivery;
  const folders = yield* BotFolders;
  const models = yield* ModelHost;
  const hooks = yield* Hooks;
  const tools = yield* Tools;
  const meters = yield* Meters;

  const handlersFor = (
    { bot, turn, gate, recorder }: Stage,
    folder: string,
    routes: ReadonlyArray<ModelRoute>,
  ): TurnHandlers & ImageHandlers => {
    const timeWriting = meters.time(turn.threadId);
    let routeIndex = 0;
    return {
      onEvent: (event) => Effect.andThen(timeWriting(event), recorder.onEvent(event)),
      onImagesWithheld: Effect.fnUntraced(function* (model: string) {
        const message = yield* lastFromUser(store, turn.threadId);
        if (message) yield* store.put("message", { ...message, imagesWithheldFrom: model });
      }, store.write),
      authorize: (call) => recorder.step(call, gate.rule(turn, folder, call)),
      filterResult: (text) => hooks.toolResult(text),
      callTool: Effect.fnUntraced(function* (name, input) {
        const tool = (yield* tools.entries).find((candidate) => candidate.name === name);
        if (!tool) return yield* new NotFound({ kind: "tool", name });
        return yield* tool.call(input, { bot, turn });
      }),
      nextRoute: Effect.fnUntraced(function* (problem) {
        const [failed, route] = routes.slice(routeIndex);
        if (!failed || !route) return undefined;
        routeIndex += 1;
        yield* recorder.amendReceipt(({ failedRoutes }) => ({
          route,
          failedRoutes: [...failedRoutes, { route: failed, problem }],
        }));
        return route;
      }),
    };
  };

  /** Passes on what the user writes meanwhile, until the turn takes no more. */
  const steer = Effect.fnUntraced(function* (stage: Stage, row: SessionRow, running: RunningTurn) {
    while (true) {
      const hasNews = delivery.hasUserMessage(row.threadId, stage.sawThrough);
      yield* log.until(Effect.map(hasNews, (found) => found || undefined));
      const batch = yield* delivery.missing(row, stage.sawThrough);
      const accepted = yield* running.steer(batch.inputs).pipe(
        Effect.tap((taken) =>
          Effect.sync(() => {
            if (taken) stage.sawThrough = batch.through;
          }),
        ),
        Effect.uninterruptible,
      );
      if (!accepted) return;
    }
  });

  const converse = Effect.fnUntraced(function* (stage: Stage) {
    const { bot, turn, recorder, nudge, onWake } = stage;
    const route = bot.routes[0] ?? (yield* models.defaultRoute);
    if (!route) return { outcome: "failed", problem: { kind: "noModel" } } satisfies Ending;

    const folder = yield* folders.prepare(bot.id);
    const { row, agent } = yield* sessions.use({
      threadId: turn.threadId,
      botId: bot.id,
      folder,
      route,
      tools: yield* tools.entries,
      onWake,
    });
    const batch = yield* delivery.missing(row, row.deliveredThrough);
    stage.sawThrough = batch.through;
    const notes = [
      ...(yield* hooks.context({ bot, turn, messages: batch.messages })),
      ...(nudge ? [{ source: "chat", text: nudge }] : []),
    ];
    yield* recorder.amendReceipt(() => ({ route, notes }));

    const noteInputs = notes.map(({ text }, index): AgentInput => ({
      id: `${turn.id}-${index}`,
      from: "context",
      text,
    }));
    const running = yield* agent.start({
      ...handlersFor(stage, folder, bot.routes),
      persona: personaOf(bot, folder),
      tier: bot.tier,
      tierNote: tierNotes[bot.tier],
      route,
      // The newest message goes last, where the model weighs it most.
      inputs: batch.inputs.toSpliced(-1, 0, ...noteInputs),
    });
    yield* Effect.forkScoped(steer(stage, row, running));
    const ending = yield* running.ending;
    // After any other ending it is unsure what the session took in, so it is offered it all again.
    if (ending.outcome === "completed") {
      yield* store.write(sessions.markDelivered(row.id, stage.sawThrough));
    }
    return ending;
  }, Effect.scoped);

  const take = Effect.fn("Turns.take")(
    function* (order: TurnOrder) {
      const bot = yield* store.get("bot", order.botId);
      const turn: Turn = {
        id: newId(TurnId),
        runId: order.run.id,
        threadId: order.run.threadId,
        botId: bot.id,
        startedAt: yield* Clock.currentTimeMillis,
        receipt: { failedRoutes: [], usage: noUsage, notes: [] },
      };
      yield* store.write(store.put("turn", turn));
      const recorder = yield* makeTurnRecorder(turn);
      const stage: Stage = { ...order, bot, turn, recorder, sawThrough: 0 };

      const ending = yield* converse(stage).pipe(
        Effect.raceFirst(Effect.as<Ending>({ outcome: "stopped" })(order.stop)),
        Effect.catchCause(endingAfter),
        Effect.onInterrupt(() => Effect.ignore(recorder.finish(interruptedEnding))),
      );
      yield* hooks.afterTurn(yield* recorder.finish(ending));
      return { ending, sawThrough: stage.sawThrough };
    },
    Effect.scoped,
    Effect.provideContext(recorderNeeds),
  );

  return Turns.of({ take });
});
