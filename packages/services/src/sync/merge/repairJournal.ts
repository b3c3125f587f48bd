import type { ThreadId } from "@dsh-crew/domain";
import { Effect } from "effect";
import type { Statement } from "effect/sql";
import { drawingOnThread } from "../../journal/drawingOn.ts";
import { emptiedIssue } from "../../journal/retractions.ts";
import { inBatches } from "../../store/inBatches.ts";
import { idList } from "../../store/query.ts";
import { Store } from "../../store/Store.ts";
import type { Stage } from "../staging.ts";
import { eachStretch } from "./recentChanges.ts";

interface IssueVersion {
  readonly id: string;
  readonly version: string;
}

/**
 * The issues that draw on threads whose deletion is about to be merged. A device that does not sync
 * journals has not emptied them.
 */
export const issuesOfDeletedThreads = Effect.fnUntraced(function* (stage: Stage) {
  const store = yield* Store;
  const { sql } = store;
  const threads = yield* store.query(sql<{ id: ThreadId }>`
    SELECT id FROM thread CROSS JOIN ${stage.table} AS entry USING (id)
    WHERE kind = 'thread' AND entry.data IS NULL`);
  const ids = yield* Effect.forEach(threads, ({ id }) => drawingOnThread(store, id));
  return yield* store.query(sql<IssueVersion>`
    SELECT id, version FROM journal_issue WHERE id IN ${idList(sql, ids.flat())}`);
});

const emptyIf = Effect.fnUntraced(function* (condition: Statement.Fragment) {
  const store = yield* Store;
  const [issue] = yield* store.select("journal_issue", store.sql`WHERE ${condition}`);
  if (issue) yield* store.put("journal_issue", emptiedIssue(issue));
});

/** Empties an issue that one device wrote while another deleted a message that it draws on. */
const emptyUnaware = Effect.fnUntraced(function* (since: number) {
  const store = yield* Store;
  const { sql } = store;
  yield* eachStretch(
    since,
    Effect.fnUntraced(function* ({ changed, isUnsent, idsOf }) {
      const isUnaware = sql`EXISTS (
        SELECT 1 FROM json_each(journal_issue.data, '$.sourceIds') AS source
        CROSS JOIN changes INDEXED BY tombstones
          ON deleted AND record_id = source.value AND kind = 'message' AND seq > ${since}
        WHERE NOT EXISTS (SELECT 1 FROM message WHERE id = source.value)
          AND ${isUnsent("journal_issue")} = EXISTS (
            SELECT 1 FROM sync_bases
            WHERE id = source.value AND kind = 'message' AND version = changes.stamp
          )
      )`;
      const ids = yield* idsOf(sql`journal_issue WHERE id IN ${changed("journal_issue")}`);
      yield* inBatches(store, ids, (id) => emptyIf(sql`id = ${id} AND ${isUnaware}`));
    }),
  );
});

/** After the merge. Those of `outdated` that it has replaced were seen to where they came from. */
export const repairJournal = Effect.fnUntraced(function* (
  since: number,
  outdated: ReadonlyArray<IssueVersion>,
) {
  const store = yield* Store;
  yield* inBatches(store, outdated, ({ id, version }) =>
    emptyIf(store.sql`id = ${id} AND version = ${version}`),
  );
  yield* emptyUnaware(since);
});
