import { type BotId, journalCapability, type JournalIssue, journalIssueId } from "@dsh-crew/domain";
import { Effect, Layer, Struct } from "effect";
import { Hooks } from "../registries/Hooks.ts";
import { inBatches } from "../store/inBatches.ts";
import { type Read, Store } from "../store/Store.ts";
import { drawingOnMessages, drawingOnThread } from "./drawingOn.ts";

/** Only the counts are left. */
export const emptiedIssue = (issue: JournalIssue): JournalIssue => ({
  ...Struct.omit(issue, ["story"]),
  plainBecause: "withdrawn",
  quotes: [],
  timeline: [],
  sourceIds: [],
});

const make = Effect.gen(function* () {
  const store = yield* Store;
  const { sql } = store;

  const empty = Effect.fnUntraced(function* (id: string) {
    const issue = yield* store.find("journal_issue", id);
    if (issue) yield* store.put("journal_issue", emptiedIssue(issue));
  });

  const emptyAll = (found: Read<ReadonlyArray<string>>): Read<void> =>
    Effect.asVoid(Effect.flatMap(found, (ids) => inBatches(store, ids, empty)));

  /** An answer may repeat what it was told, so the whole exchange counts. */
  const messagesForgotten = Effect.fnUntraced(function* (ids: ReadonlyArray<string>) {
    const exchanges = sql`WHERE run_id IN (SELECT run_id FROM message WHERE id IN ${sql.in(ids)})`;
    yield* emptyAll(drawingOnMessages(store, yield* store.select("message", exchanges)));
  });

  const botRemoved = Effect.fnUntraced(function* (botId: BotId) {
    const rows = yield* store.query(sql<{ id: string }>`
      SELECT id FROM journal_issue WHERE id = substr(id, 1, 10) || ${journalIssueId("", botId)}`);
    for (const { id } of rows) yield* store.remove("journal_issue", id);
  });

  yield* (yield* Hooks).register({
    name: journalCapability,
    messagesRemoved: ({ messages, reason }) =>
      reason === "retried" ? Effect.void : emptyAll(drawingOnMessages(store, messages)),
    messagesForgotten,
    threadRemoved: (threadId) => emptyAll(drawingOnThread(store, threadId)),
    botRemoved,
  });
});

/** Takes out of written issues what the user withdraws, forgets or deletes. */
export const retractionsLayer: Layer.Layer<never, never, Store | Hooks> = Layer.effectDiscard(make);
