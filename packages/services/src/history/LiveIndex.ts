import {
  type Message,
  type SearchCursor,
  searchableText,
  searchKey,
  type StoreFailure,
  type ThreadId,
} from "@dsh-crew/domain";
import { Effect, Semaphore } from "effect";
import { ChangeLog } from "../store/ChangeLog.ts";
import { type Read, Store } from "../store/Store.ts";
import { inSlices } from "./inSlices.ts";
import { type Entry, TextIndex } from "./TextIndex.ts";

export interface IndexQuery {
  readonly terms: ReadonlyArray<string>;
  readonly limit: number;
  readonly threadId?: ThreadId | undefined;
  readonly before?: SearchCursor | undefined;
}

export interface LiveIndex {
  /** Sees everything that any process had committed when it was called. */
  find(query: IndexQuery): Read<ReadonlyArray<Entry>>;
}

const batchSize = 200;

/**
 * A `TextIndex` of the store, in memory. It reads the messages on first use and from then on catches
 * up with the change log before each search, so writes never pay for it and no file copies the text.
 */
export const makeLiveIndex: Effect.Effect<LiveIndex, StoreFailure, Store | ChangeLog> = Effect.gen(
  function* () {
    const store = yield* Store;
    const log = yield* ChangeLog;
    const { sql } = store;
    const lock = yield* Semaphore.make(1);
    const index = new TextIndex();

    // Each moves only after its batch is in, so a search that is cancelled loses no work.
    let seq = yield* log.head;
    let loadedThrough: number | "all" = 0;
    /** Messages outside these are on their way in, by an import, or out, by a purge. */
    let threads: ReadonlySet<string> | undefined;

    // Checking each row against the schema would double the time. Hits are checked when read.
    const putAll = function* (rows: ReadonlyArray<{ data: string }>): Generator<void, void> {
      for (const { data } of rows) {
        const message = JSON.parse(data) as Message;
        const { id, time, threadId } = message;
        yield index.put({ id, time, threadId, key: searchKey(searchableText(message)) });
      }
    };

    const load = Effect.gen(function* () {
      while (loadedThrough !== "all") {
        const rows: ReadonlyArray<{ arrival: number; data: string }> = yield* store.query(sql<{
          arrival: number;
          data: string;
        }>`SELECT arrival, data FROM message WHERE arrival > ${loadedThrough}
          ORDER BY arrival LIMIT ${batchSize}`);
        yield* inSlices(putAll(rows));
        loadedThrough = rows.at(-1)?.arrival ?? "all";
        yield* Effect.yieldNow;
      }
    });

    const applyChanges = Effect.gen(function* () {
      while (true) {
        const changes = yield* log.since(seq, batchSize);
        if (changes.some(({ kind }) => kind === "thread")) threads = undefined;
        const ids = changes.filter(({ kind }) => kind === "message").map(({ id }) => id);
        if (ids.length > 0) {
          const rows = yield* store.query(sql<{ data: string }>`
            SELECT data FROM message
            WHERE id IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`);
          for (const id of ids) index.remove(id);
          yield* inSlices(putAll(rows));
        }
        seq = changes.at(-1)?.seq ?? seq;
        if (changes.length < batchSize) return;
        yield* Effect.yieldNow;
      }
    });

    const threadIds = Effect.map(
      store.query(sql<{ id: string }>`SELECT id FROM thread`),
      (rows) => new Set(rows.map(({ id }) => id)),
    );

    const find = Effect.fnUntraced(function* ({ threadId, ...query }: IndexQuery) {
      yield* load;
      yield* applyChanges;
      yield* inSlices(index.seal());
      const visible = (threads ??= yield* threadIds);
      const isWanted = (id: string): boolean => id === (threadId ?? id) && visible.has(id);
      return yield* inSlices(index.find({ ...query, isWanted }));
    });

    return { find: (query) => lock.withPermit(find(query)) };
  },
);
