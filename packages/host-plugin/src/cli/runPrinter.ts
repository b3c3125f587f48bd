import {
  applyLiveEvent,
  type Card,
  cardOf,
  draftParts,
  type FeedEvent,
  type LiveTurnMap,
  type Message,
  messageText,
  type RunId,
  type ThreadId,
} from "@dsh-crew/domain";
import { Effect } from "effect";
import { printable } from "./root.ts";

export interface RunPrinter {
  handle(event: FeedEvent): Effect.Effect<void>;
  hasEnded(): boolean;
}

const waitingNotice = (message: Message, card: Card): string => {
  const [rpc, payload] =
    card.type === "approval"
      ? ["cards.decide", { messageId: message.id, decision: "allowedOnce" }]
      : ["cards.answer", { messageId: message.id, answers: card.questions.map(() => ["…"]) }];
  return [
    `Waiting for you: ${messageText(message)}`,
    `Respond in Bot mode, or run: dsh-crew call ${rpc} '${JSON.stringify(payload)}'`,
  ].join("\n");
};

/** Writes a run's text to standard output as it grows, and its open cards to standard error. */
export const makeRunPrinter = (run: {
  readonly threadId: ThreadId;
  readonly runId: RunId;
  readonly showText: boolean;
}): RunPrinter => {
  const written = new Map<string, number>();
  let live: LiveTurnMap = new Map();
  let ended = false;

  const writeGrowth = (id: string, text: string): void => {
    const from = written.get(id) ?? 0;
    if (run.showText) process.stdout.write(printable(text.slice(from)));
    written.set(id, Math.max(from, text.length));
  };

  const onMessage = (message: Message): void => {
    const card = cardOf(message);
    if (card?.status === "pending") console.error(printable(waitingNotice(message, card)));
    const text = messageText(message);
    if (!card && message.author.kind === "bot" && text !== "") writeGrowth(message.id, `${text}\n`);
  };

  const handle = (event: FeedEvent): void => {
    live = applyLiveEvent(live, event);
    for (const { threadId, draft } of live.values()) {
      if (threadId === run.threadId && draft) {
        writeGrowth(draft.id, messageText({ parts: draftParts(draft) }));
      }
    }
    for (const { kind, id, record } of event._tag === "Changes" ? event.changes : []) {
      if (kind === "message" && record?.runId === run.runId) onMessage(record);
      if (kind === "run" && id === run.runId) ended = !record || record.ending !== undefined;
    }
  };

  return { handle: (event) => Effect.sync(() => handle(event)), hasEnded: () => ended };
};
