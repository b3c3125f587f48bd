import { dayInZone, dayMillis, type Message, type ThreadId } from "@dsh-crew/domain";
import { Effect } from "effect";
import type { Statement } from "effect/sql";
import { eachPage } from "../store/eachPage.ts";
import { idList } from "../store/query.ts";
import type { Read, Store } from "../store/Store.ts";
import { idStartsWith } from "./issuesOf.ts";

// Each gives the ids of the issues that may hold some words.

type Source = Pick<Message, "id" | "time">;

const pageSize = 500;

const idsWhere = (store: Store["Service"], condition: Statement.Fragment): Read<Array<string>> =>
  Effect.map(
    store.query(store.sql<{ id: string }>`SELECT id FROM journal_issue WHERE ${condition}`),
    (rows) => rows.map(({ id }) => id),
  );

export const drawingOnMessages = Effect.fnUntraced(function* (
  store: Store["Service"],
  messages: ReadonlyArray<Source>,
) {
  const { sql } = store;
  const ids = idList(
    sql,
    messages.map(({ id }) => id),
  );
  // An issue may have been written in another zone, where the date was a day earlier or later.
  const days = new Set(messages.map(({ time }) => Math.floor(time / dayMillis)));
  const found: Array<string> = [];
  for (const day of new Set([...days].flatMap((own) => [own - 1, own, own + 1]))) {
    const condition = sql`
      ${idStartsWith(store, dayInZone(day * dayMillis, "UTC"))}
      AND EXISTS (SELECT 1 FROM json_each(data, '$.sourceIds') WHERE value IN ${ids})`;
    found.push(...(yield* idsWhere(store, condition)));
    yield* Effect.yieldNow;
  }
  return found;
});

/** Ask while the thread's messages are still there. Only answers that were retried are not. */
export const drawingOnThread = Effect.fnUntraced(function* (
  store: Store["Service"],
  threadId: ThreadId,
) {
  const { sql } = store;
  if (!(yield* store.exists(sql`journal_issue`))) return [];
  const found = yield* idsWhere(store, sql`instr(data, ${`"threadId":"${threadId}"`})`);
  yield* eachPage(
    (last?: Source & { readonly arrival: number }) =>
      store.query(sql<NonNullable<typeof last>>`
        SELECT arrival, id, data ->> 'time' AS time FROM message
        WHERE thread_id = ${threadId} AND arrival > ${last?.arrival ?? 0}
        ORDER BY arrival LIMIT ${pageSize}`),
    (page) => Effect.map(drawingOnMessages(store, page), (ids) => found.push(...ids)),
  );
  return [...new Set(found)];
});
