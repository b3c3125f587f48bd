import { type Message, messageOrder } from "@dsh-crew/domain";
import { Array, Effect, Stream } from "effect";
import { Sessions } from "../../chat/Sessions.ts";
import { Hooks } from "../../registries/Hooks.ts";
import { ChangeLog } from "../../store/ChangeLog.ts";
import { inBatches } from "../../store/inBatches.ts";
import { idList } from "../../store/query.ts";
import { Store } from "../../store/Store.ts";
import type { Stage } from "../staging.ts";
import type { Withdrawal } from "../traces.ts";
import { eachStretch } from "./recentChanges.ts";

// While one device withdraws a message, another may make a title, a summary or an answer of it.
// Whichever syncs second withdraws it once more, with both sides' work at hand.

const withdrawAgain = Effect.fnUntraced(function* (
  { message, turnIds: knownTurnIds }: Withdrawal,
  knownAnswers: ReadonlyArray<Message> = [],
) {
  const store = yield* Store;
  const { sql } = store;
  const { threadId, runId = null } = message;
  const idsOf = (records: ReadonlyArray<{ id: string }>): ReturnType<typeof idList> =>
    idList(
      sql,
      records.map(({ id }) => id),
    );
  const related = yield* store.select(
    "message",
    sql`WHERE run_id = ${runId} OR id IN ${idsOf(knownAnswers)} ORDER BY stamp, id`,
  );
  const answers = related.filter(
    (other) => other.author.kind !== "user" && messageOrder(other, message) > 0,
  );
  const turns = yield* store.select(
    "turn",
    sql`WHERE (run_id = ${runId} OR id IN ${idList(
      sql,
      answers.flatMap(({ turnId }) => turnId ?? []),
    )}) AND data ->> 'startedAt' >= ${message.time}`,
  );
  const steps = yield* store.select("step", sql`WHERE turn_id IN ${idsOf(turns)}`);
  for (const { id } of answers) yield* store.remove("message", id);
  for (const { id } of steps) yield* store.remove("step", id);
  yield* (yield* Sessions).retire(threadId);
  yield* (yield* Hooks).messagesRemoved({
    threadId,
    // It undoes the least. What else a withdrawal undoes is done by the device that knows which it was.
    reason: "edited",
    messages: [message, ...answers],
    turnIds: [...knownTurnIds, ...turns.map(({ id }) => id)],
  });
});

/**
 * What was the same on both sides until `seq`, and is about to arrive anew, does not count as changed
 * here. So a title that was made after the withdrawal is not undone. Counts the deleted ones.
 */
const deferToArrivals = Effect.fnUntraced(function* (stage: Stage, seq: number) {
  const { sql, query } = yield* Store;
  const deleted = new Set<string>();
  for (const change of yield* (yield* ChangeLog).since(seq, Number.MAX_SAFE_INTEGER)) {
    const isRecord = sql`id = ${change.id} AND kind = ${change.kind}`;
    const rows = yield* query(sql`
      UPDATE sync_bases SET version = ${change.stamp}
      WHERE ${isRecord} AND version = ${change.replaced}
        AND position < (SELECT position FROM ${stage.table} WHERE ${isRecord})
      RETURNING 1`);
    if (rows.length > 0 && change.deleted) deleted.add(`${change.kind} ${change.id}`);
  }
  return deleted.size;
});

/** Before the merge, which would leave only the messages' ids. Gives how many records it deleted. */
export const takeInWithdrawals = Effect.fnUntraced(function* (stage: Stage) {
  const store = yield* Store;
  const log = yield* ChangeLog;
  const { sql } = store;
  let deleted = 0;
  const withdraw = Effect.fnUntraced(function* (message: Message, going: ReadonlyArray<Message>) {
    const before = yield* log.head;
    yield* store.remove("message", message.id);
    yield* withdrawAgain({ message, turnIds: [] }, going);
    return yield* deferToArrivals(stage, before);
  }, store.write);

  yield* Stream.runForEach(
    stage.batches(sql`kind = 'message' AND data IS NULL`),
    Effect.fnUntraced(function* (entries) {
      const going = yield* store.select(
        "message",
        sql`WHERE id IN ${idList(
          sql,
          entries.map(({ id }) => id),
        )} AND EXISTS (
          SELECT 1 FROM thread LEFT JOIN ${stage.table} AS entry
            ON entry.id = thread.id AND entry.kind = 'thread' AND entry.data IS NULL
          WHERE thread.id = message.thread_id AND entry.id IS NULL
        ) ORDER BY stamp DESC, id DESC`,
      );
      for (const inThread of Object.values(Array.groupBy(going, ({ threadId }) => threadId))) {
        for (const message of inThread.filter(({ author }) => author.kind === "user")) {
          const answering = sql`leases WHERE run_id = ${message.runId ?? null}`;
          if (yield* store.exists(answering)) yield* (yield* Hooks).threadClosing(message.threadId);
          deleted += yield* Effect.tap(withdraw(message, inThread), Effect.yieldNow);
        }
      }
      yield* Effect.yieldNow;
    }),
  );
  return deleted;
});

/** Those that the remote has not heard of. Read them before the merge, which may replace their bases. */
export const ownWithdrawals = Effect.fnUntraced(function* (stage: Stage, since: number) {
  const { sql, query } = yield* Store;
  const rows = yield* eachStretch(since, ({ gone }) =>
    query(sql<{ noted: string; runId: Message["runId"] | null }>`
      SELECT base.data AS noted, entry.data ->> 'runId' AS runId
      FROM sync_bases AS base LEFT JOIN ${stage.table} AS entry USING (id, kind)
      WHERE id IN ${gone("message")} AND kind = 'message' AND base.data IS NOT NULL`),
  );
  return rows.flat().map(({ noted, runId }): Withdrawal => {
    const { message, turnIds }: Withdrawal = JSON.parse(noted);
    // A message that was answered again elsewhere belongs to a new run.
    return { message: { ...message, ...(runId && { runId }) }, turnIds };
  });
});

const latestMessages = 100;

/** After the merge, in each thread in which another device has been at work. */
export const repeatWithdrawals = Effect.fnUntraced(function* (
  stage: Stage,
  withdrawals: ReadonlyArray<Withdrawal>,
) {
  const store = yield* Store;
  const { sql } = store;
  const repeat = Effect.fnUntraced(function* (withdrawal: Withdrawal) {
    const { threadId } = withdrawal.message;
    const hasNews = yield* store.exists(sql`
      ${stage.table} WHERE data IS NOT NULL AND id IN (
        SELECT ${threadId}
        UNION SELECT id FROM working_state WHERE conversation_id = ${threadId}
        UNION SELECT * FROM (
          SELECT id FROM message WHERE thread_id = ${threadId}
          ORDER BY arrival DESC LIMIT ${latestMessages}
        )
      ) AND kind <> 'readMark'`);
    if (hasNews && (yield* store.find("thread", threadId))) yield* withdrawAgain(withdrawal);
  });
  yield* inBatches(store, withdrawals, repeat);
});
