import {
  checkLimit,
  type CrewError,
  InvalidInput,
  type Message,
  type MessageId,
  Refused,
  type Run,
} from "@dsh-crew/domain";
import { Array, Context, Effect, Layer } from "effect";
import { Messages } from "../chat/Messages.ts";
import { RunEngine } from "../chat/RunEngine.ts";
import { Runs } from "../chat/Runs.ts";
import { AgentHost } from "../ports/AgentHost.ts";
import { Store } from "../store/Store.ts";
import { lastFromUser } from "./lastFromUser.ts";
import { type RemovalNeeds, Removals } from "./Removals.ts";

export interface Withdrawn {
  readonly message: Message;
  /** The message and its answers. */
  readonly removedIds: ReadonlyArray<MessageId>;
}

/** What the user can do to a message that is already in a thread. */
export class Revisions extends Context.Service<
  Revisions,
  {
    /** Stops the thread's run, then removes one of the user's messages with its answers. */
    withdraw(id: MessageId): Effect.Effect<Withdrawn, CrewError>;
    /** Replaces the last answer with a new one. `id` is the thread's last message. */
    answerAgain(id: MessageId): Effect.Effect<Run, CrewError>;
    react(id: MessageId, emoji: string, on: boolean): Effect.Effect<void, CrewError>;
  }
>()("dsh-crew/messages/Revisions") {
  static readonly layer: Layer.Layer<
    Revisions,
    never,
    RemovalNeeds | Runs | RunEngine | AgentHost
  > = Layer.effect(
    Revisions,
    Effect.suspend(() => make),
  ).pipe(Layer.provide(Removals.layer));
}

const notLastAnswer = new Refused({
  reason: "notLastAnswer",
  text: {
    en: "Only the answer to your last message can be retried.",
    zh: "只能重新生成对你最后一条消息的回答。",
  },
});

const notAnEmoji = new InvalidInput({
  field: "emoji",
  text: { en: "A reaction is one emoji.", zh: "表情回应只能是一个表情符号。" },
});

const oneEmoji = new RegExp(String.raw`^\p{RGI_Emoji}$`, "v");

const make = Effect.gen(function* () {
  const store = yield* Store;
  const messages = yield* Messages;
  const runs = yield* Runs;
  const engine = yield* RunEngine;
  const removals = yield* Removals;
  const host = yield* AgentHost;

  const withdraw = Effect.fn("Revisions.withdraw")(function* (id: MessageId) {
    const message = yield* removals.userMessage(id);
    yield* runs.stop(message.threadId);
    const removal = yield* store.write(
      Effect.flatMap(removals.userMessage(id), (current) => removals.remove(current, "withdrawn")),
    );
    yield* removals.removeCopies(message);
    return { message, removedIds: removal.messages.map((removed) => removed.id) };
  });

  const answerAgain = Effect.fn("Revisions.answerAgain")(function* (id: MessageId) {
    yield* host.ready;
    return yield* engine.launch(
      Effect.fnUntraced(function* (open) {
        const threadId = (yield* store.find("message", id))?.threadId;
        const question = threadId && (yield* lastFromUser(store, threadId));
        if (!question || (yield* messages.last(threadId))?.id !== id) return yield* notLastAnswer;
        const removal = yield* removals.remove(question, "retried");
        if (!removal.messages.some((removed) => removed.id === id)) return yield* notLastAnswer;
        const run = yield* open(threadId, "message");
        const { midRun: _midRun, imagesWithheldFrom: _model, ...asked } = question;
        yield* store.put("message", { ...asked, runId: run.id });
        return run;
      }),
    );
  });

  const react = Effect.fn("Revisions.react")(function* (id: MessageId, emoji: string, on: boolean) {
    if (!oneEmoji.test(emoji)) return yield* notAnEmoji;
    const { reactions: before = [], ...message } = yield* store.get("message", id);
    const reactions = (on ? Array.union : Array.difference)(before, [emoji]);
    yield* checkLimit("reactions", reactions.length);
    yield* store.put("message", { ...message, ...(reactions.length > 0 && { reactions }) });
  }, store.write);

  return Revisions.of({ withdraw, answerAgain, react });
});
