import {
  type RoomId,
  searchableText,
  type SearchCursor,
  searchKey,
  type StoreFailure,
  type ThreadId,
} from "@dsh-crew/domain";
import { Effect, FiberHandle, type Scope, Semaphore } from "effect";
import type { ChangeLog } from "../store/ChangeLog.ts";
import type { Read, Store } from "../store/Store.ts";
import { catchUp, makeFollower } from "../store/follower.ts";
import { inSlices } from "../system/inSlices.ts";
import { type Entry, TextIndex } from "./TextIndex.ts";

export interface IndexQuery {
  readonly terms: ReadonlyArray<string>;
  readonly limit: number;
  readonly threadId?: ThreadId | undefined;
  readonly roomId?: RoomId | undefined;
  readonly before?: SearchCursor | undefined;
}

export interface LiveIndex {
  /** Sees everything that any process had committed when it was called. */
  find(query: IndexQuery): Read<ReadonlyArray<Entry>>;
  /** Does now all that would slow the next search. */
  readonly prepare: Read<void>;
}

/** A `TextIndex` of the store, in memory, which catches up before each search. No file copies the text. */
export const makeLiveIndex: Effect.Effect<
  LiveIndex,
  StoreFailure,
  Store | ChangeLog | Scope.Scope
> = Effect.gen(function* () {
  const lock = yield* Semaphore.make(1);
  const index = new TextIndex();
  const sealing = yield* FiberHandle.make();
  const seal = Effect.suspend(() => inSlices(index.seal()));
  /** Each thread's room. Messages outside these are on their way in, by an import, or out, by a purge. */
  const threads = new Map<string, RoomId>();

  const { step } = yield* makeFollower(
    {
      thread: (id, thread) => (thread ? threads.set(id, thread.roomId) : threads.delete(id)),
      message: (id, message) => {
        if (!message) return index.remove(id);
        const { time, threadId } = message;
        index.put({ id: message.id, time, threadId, key: searchKey(searchableText(message)) });
      },
    },
    "oldestFirst",
  );

  const find = Effect.fnUntraced(function* ({ threadId, roomId, ...query }: IndexQuery) {
    yield* catchUp(step);
    const isWanted = (id: string): boolean =>
      id === (threadId ?? id) && threads.has(id) && (!roomId || threads.get(id) === roomId);
    const found = yield* inSlices(index.find({ ...query, isWanted }));
    // Making filters takes far longer than one search without them, so nobody waits for it.
    yield* FiberHandle.run(sealing, Effect.andThen(Effect.yieldNow, seal), { onlyIfMissing: true });
    return found;
  });

  return {
    find: (query) => lock.withPermit(find(query)),
    prepare: Effect.andThen(lock.withPermit(catchUp(step)), seal),
  };
});
