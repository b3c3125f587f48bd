import {
  checkLimit,
  type CrewError,
  InvalidInput,
  type Message,
  type MessageId,
  Refused,
  type Run,
  type RunId,
  type ThreadId,
} from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import { AgentHost } from "../ports/AgentHost.ts";
import { Hooks } from "../registries/Hooks.ts";
import { ChangeLog } from "../store/ChangeLog.ts";
import { Store } from "../store/Store.ts";
import { Cards } from "./Cards.ts";
import { Leases } from "./Leases.ts";
import { Messages } from "./Messages.ts";
import { RunEngine } from "./RunEngine.ts";

export interface Outgoing {
  readonly threadId: ThreadId;
  readonly text: string;
  /** Chosen by the sender, so that sending again after a lost reply stores the message once. */
  readonly id?: MessageId;
}

export interface Sent {
  readonly message: Message;
  readonly runId: RunId;
}

/** What the user does to set bots working, and to stop them. */
export class Runs extends Context.Service<
  Runs,
  {
    /** The message is on disk when this returns. It starts a run, or steers the one under way. */
    send(outgoing: Outgoing): Effect.Effect<Sent, CrewError>;
    /** Returns once the thread's run has ended. Partial text is kept. */
    stop(threadId: ThreadId): Effect.Effect<void, CrewError>;
    /** Takes up a run that did not complete. `messageId` is its ending, last in the thread. */
    retry(messageId: MessageId): Effect.Effect<Run, CrewError>;
    /** Waits for the run to end. */
    wait(runId: RunId): Effect.Effect<Run, CrewError>;
  }
>()("dsh-crew/chat/Runs") {
  static readonly layer: Layer.Layer<
    Runs,
    never,
    Store | ChangeLog | Messages | Leases | Cards | Hooks | RunEngine | AgentHost
  > = Layer.effect(
    Runs,
    Effect.suspend(() => make),
  );
}

const emptyMessage = new InvalidInput({
  field: "text",
  text: { en: "Write a message first.", zh: "请先输入消息。" },
});

const idInUse = new InvalidInput({
  field: "id",
  text: { en: "Another message already has this id.", zh: "该 ID 已被另一条消息使用。" },
});

const nothingToRetry = new Refused({
  reason: "nothingToRetry",
  text: {
    en: "The conversation has moved on, so this can no longer be retried. Send a message instead.",
    zh: "对话已有新的进展，无法再重试。请直接发送消息。",
  },
});

const make = Effect.gen(function* () {
  const store = yield* Store;
  const log = yield* ChangeLog;
  const messages = yield* Messages;
  const leases = yield* Leases;
  const cards = yield* Cards;
  const hooks = yield* Hooks;
  const engine = yield* RunEngine;
  const host = yield* AgentHost;

  const runIn = Effect.fnUntraced(function* (threadId: ThreadId) {
    const lease = yield* leases.on(threadId);
    return lease && (yield* store.find("run", lease.runId));
  });

  /** A dead process's run counts as over: only recovery could end it, and the CLI never recovers. */
  const untilOver = (run: Run): Effect.Effect<true, CrewError> =>
    log.until(
      Effect.gen(function* () {
        if ((yield* leases.on(run.threadId))?.runId !== run.id) return true;
        return (yield* leases.abandoned).some(({ runId }) => runId === run.id) || undefined;
      }),
    );

  const alreadySent = Effect.fnUntraced(function* ({ id, threadId }: Outgoing) {
    const message = id && (yield* store.find("message", id));
    if (!message) return undefined;
    const { runId, author } = message;
    if (!runId || author.kind !== "user" || message.threadId !== threadId) return yield* idInUse;
    return { message, runId };
  });

  const send = Effect.fn("Runs.send")(function* (outgoing: Outgoing) {
    const { threadId, id } = outgoing;
    yield* checkLimit("messageLength", outgoing.text.length);
    if (outgoing.text.trim() === "") return yield* emptyMessage;
    yield* host.ready;
    const text = yield* hooks.inbound(outgoing.text.toWellFormed(), threadId);

    // A run that is stopping would never answer, so the message waits to start the next one.
    const stopping = yield* runIn(threadId);
    if (stopping?.stopRequested) yield* untilOver(stopping);

    return yield* engine.launch(
      Effect.fnUntraced(function* (open) {
        const repeat = yield* alreadySent(outgoing);
        if (repeat) return repeat;
        yield* store.get("thread", threadId);
        const underWay = yield* runIn(threadId);
        const run = underWay ?? (yield* open(threadId, "message"));
        const message = yield* messages.append({
          ...(id && { id }),
          ...(underWay && { midRun: true }),
          threadId,
          runId: run.id,
          author: { kind: "user" },
          parts: [{ type: "text", text }],
        });
        if (underWay) yield* cards.skipQuestions(threadId);
        return { message, runId: run.id };
      }),
    );
  });

  const stop = Effect.fn("Runs.stop")(function* (threadId: ThreadId) {
    const run = yield* store.write(
      Effect.tap(runIn(threadId), (found) =>
        found ? store.put("run", { ...found, stopRequested: true }) : Effect.void,
      ),
    );
    if (run) yield* untilOver(run);
  });

  const retry = Effect.fn("Runs.retry")(function* (messageId: MessageId) {
    yield* host.ready;
    return yield* engine.launch(
      Effect.fnUntraced(function* (open) {
        const message = yield* store.find("message", messageId);
        if (message?.parts[0]?.type !== "ending") return yield* nothingToRetry;
        const isLast = (yield* messages.last(message.threadId))?.id === messageId;
        if (!isLast || (yield* leases.on(message.threadId))) return yield* nothingToRetry;
        yield* store.remove("message", messageId);
        return yield* open(message.threadId, "retry");
      }),
    );
  });

  yield* hooks.register({ name: "chat", threadClosing: stop });

  return Runs.of({
    send,
    stop,
    retry,
    wait: (runId) =>
      log.until(Effect.map(store.get("run", runId), (run) => (run.ending ? run : undefined))),
  });
});
