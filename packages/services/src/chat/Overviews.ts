import {
  cardOf,
  clip,
  type Language,
  type Localized,
  type Message,
  messageText,
  oneLine,
  type Thread,
  type ThreadId,
  type ThreadOverview,
} from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import { type Read, Store } from "../store/Store.ts";
import { Leases } from "./Leases.ts";
import { Messages } from "./Messages.ts";

/** What the chat list shows of each thread. */
export class Overviews extends Context.Service<
  Overviews,
  {
    readonly list: Read<ReadonlyArray<ThreadOverview>>;
    find(threadId: ThreadId): Read<ThreadOverview | undefined>;
  }
>()("dsh-crew/chat/Overviews") {
  static readonly layer: Layer.Layer<Overviews, never, Store | Messages | Leases> = Layer.effect(
    Overviews,
    Effect.suspend(() => make),
  );
}

const lastLineLength = 80;

/** Markdown's marks would only clutter a one-line preview. */
const marks = /^ *(#+|>|[-*] )|\*\*|^`{3}\w*|`/gm;

const lastLineOf = (message: Message): Localized => {
  const card = cardOf(message);
  const lineIn = (language: Language): string => {
    const text = card?.type === "approval" ? card.subject : messageText(message, language);
    const start = clip(text, lastLineLength * 4);
    const isMarkdown = message.author.kind === "bot" && !card;
    return clip(oneLine(isMarkdown ? start.replaceAll(marks, "") : start), lastLineLength);
  };
  return { en: lineIn("en"), zh: lineIn("zh") };
};

const endedBadly = (message: Message | undefined): boolean =>
  message?.parts.some((part) => part.type === "ending" && part.outcome !== "stopped") ?? false;

const make = Effect.gen(function* () {
  const store = yield* Store;
  const messages = yield* Messages;
  const leases = yield* Leases;

  const overviewOf = Effect.fnUntraced(function* (thread: Thread) {
    const last = yield* messages.last(thread.id);
    const lease = yield* leases.on(thread.id);
    let state: ThreadOverview["state"] = endedBadly(last) ? "failed" : "idle";
    if (lease) state = (yield* messages.pending(thread.id)).length > 0 ? "waiting" : "working";
    return {
      ...thread,
      state,
      activeAt: last?.time ?? thread.createdAt,
      ...(lease && { runId: lease.runId }),
      ...(last && { lastLine: { author: last.author, text: lastLineOf(last) } }),
    } satisfies ThreadOverview;
  });

  return Overviews.of({
    list: Effect.flatMap(
      store.select("thread", store.sql`ORDER BY id`),
      Effect.forEach(overviewOf),
    ),
    find: Effect.fnUntraced(function* (threadId) {
      const thread = yield* store.find("thread", threadId);
      return thread && (yield* overviewOf(thread));
    }),
  });
});
