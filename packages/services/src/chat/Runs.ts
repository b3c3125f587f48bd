import {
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
import { contentParts, type Outgoing, quoteParts } from "../messages/outgoing.ts";
import { type RemovalNeeds, Removals } from "../messages/Removals.ts";
import { AgentHost } from "../ports/AgentHost.ts";
import { Hooks } from "../registries/Hooks.ts";
import { Blobs } from "../store/Blobs.ts";
import { ChangeLog } from "../store/ChangeLog.ts";
import { Store } from "../store/Store.ts";
import { Cards } from "./Cards.ts";
import { Leases } from "./Leases.ts";
import { Messages } from "./Messages.ts";
import { RunEngine } from "./RunEngine.ts";

export type { Outgoing };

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
    RemovalNeeds | ChangeLog | Blobs | Cards | RunEngine | AgentHost
  > = Layer.effect(
    Runs,
    Effect.suspend(() => make),
  ).pipe(Layer.provide(Removals.layer));
}

const idInUse = new InvalidInput({
  field: "id",
  text: { en: "Another message already has this id.", zh: "该 ID 已被另一条消息使用。" },
});

const otherThread = new InvalidInput({
  field: "replaces",
  text: { en: "The message to replace is in another thread.", zh: "要替换的消息不在这个对话中。" },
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
  const removals = yield* Removals;
  const blobs = yield* Blobs;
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

  const stop = Effect.fn("Runs.stop")(function* (threadId: ThreadId) {
    const run = yield* store.write(
      Effect.tap(runIn(threadId), (found) =>
        found ? store.put("run", { ...found, stopRequested: true }) : Effect.void,
      ),
    );
    if (run) yield* untilOver(run);
  });

  const makeWayFor = Effect.fnUntraced(function* ({ threadId, replaces }: Outgoing) {
    const replaced = replaces && (yield* removals.userMessage(replaces));
    if (replaced && replaced.threadId !== threadId) return yield* otherThread;
    if (replaced) yield* stop(threadId);
    // A run that is stopping would never answer, so the message waits to start the next one.
    const stopping = yield* runIn(threadId);
    if (stopping?.stopRequested) yield* untilOver(stopping);
    return replaced;
  });

  const send = Effect.fn("Runs.send")(function* (outgoing: Outgoing) {
    const { threadId, id } = outgoing;
    const content = yield* contentParts(outgoing, blobs, hooks);
    yield* host.ready;
    const replaced = (yield* alreadySent(outgoing)) ? undefined : yield* makeWayFor(outgoing);

    const sent = yield* engine.launch(
      Effect.fnUntraced(function* (open) {
        const repeat = yield* alreadySent(outgoing);
        if (repeat) return repeat;
        yield* store.get("thread", threadId);
        if (replaced) yield* removals.remove(replaced, "edited");
        const underWay = yield* runIn(threadId);
        const run = underWay ?? (yield* open(threadId, "message"));
        const message = yield* messages.append({
          ...(id && { id }),
          ...(underWay && { midRun: true }),
          threadId,
          runId: run.id,
          author: { kind: "user" },
          parts: [...(yield* quoteParts(outgoing, store)), ...content],
        });
        if (underWay) yield* cards.skipQuestions(threadId);
        return { message, runId: run.id };
      }),
    );
    if (replaced) yield* removals.removeCopies(replaced);
    return sent;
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
