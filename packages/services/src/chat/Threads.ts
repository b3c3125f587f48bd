import {
  type CrewError,
  newId,
  type NotFound,
  type RoomId,
  type StoreFailure,
  type Thread,
  ThreadId,
} from "@dsh-crew/domain";
import { Clock, Context, Effect, Layer } from "effect";
import { Hooks } from "../registries/Hooks.ts";
import { type Read, Store, type Write } from "../store/Store.ts";

export class Threads extends Context.Service<
  Threads,
  {
    create(roomId: RoomId): Effect.Effect<Thread, NotFound | StoreFailure>;
    /** Deletes a room with all its threads. `alongside` commits with it or not at all. */
    removeRoom(roomId: RoomId, alongside: Write<void, CrewError>): Effect.Effect<void, CrewError>;
    /** Deletes what deleted threads held, in batches. After a crash it picks up where it stopped. */
    readonly purge: Effect.Effect<void, StoreFailure>;
  }
>()("dsh-crew/chat/Threads") {
  static readonly layer: Layer.Layer<Threads, never, Store | Hooks> = Layer.effect(
    Threads,
    Effect.suspend(() => make),
  );
}

const threadContents = ["message", "step", "turn", "run"] as const;

/** Small enough for one batch to stay well within the event loop's budget. */
const purgeBatch = 100;

const make = Effect.gen(function* () {
  const store = yield* Store;
  const hooks = yield* Hooks;
  const { sql } = store;

  const inRoom = (roomId: RoomId): Read<ReadonlyArray<Thread>> =>
    store.select("thread", sql`WHERE room_id = ${roomId}`);

  const create = Effect.fn("Threads.create")(function* (roomId: RoomId) {
    yield* store.get("room", roomId);
    const thread = { id: newId(ThreadId), roomId, createdAt: yield* Clock.currentTimeMillis };
    yield* store.put("thread", thread);
    return thread;
  }, store.write);

  /** Hides the thread at once, and leaves its contents to `purge`. */
  const drop = Effect.fnUntraced(function* (threadId: ThreadId) {
    yield* store.remove("thread", threadId);
    yield* store.execute(sql`INSERT OR IGNORE INTO purges VALUES (${threadId})`);
    yield* store.execute(sql`UPDATE sessions SET retired = 1 WHERE thread_id = ${threadId}`);
  });

  /** Gives false once the thread holds nothing more. */
  const purgeOneBatch = Effect.fnUntraced(function* (threadId: string) {
    for (const kind of threadContents) {
      const rows = yield* store.query(sql<{ id: string }>`
        SELECT id FROM ${sql(kind)} WHERE thread_id = ${threadId} LIMIT ${purgeBatch}`);
      for (const { id } of rows) yield* store.remove(kind, id);
      if (rows.length > 0) return true;
    }
    yield* store.execute(sql`DELETE FROM purges WHERE thread_id = ${threadId}`);
    return false;
  }, store.write);

  const purge = Effect.gen(function* () {
    const pending = yield* store.query(sql<{ id: string }>`SELECT thread_id AS id FROM purges`);
    for (const { id } of pending) while (yield* purgeOneBatch(id)) yield* Effect.yieldNow;
  });

  const removeRoom = Effect.fn("Threads.removeRoom")(function* (
    roomId: RoomId,
    alongside: Write<void, CrewError>,
  ) {
    for (const thread of yield* inRoom(roomId)) yield* hooks.threadClosing(thread.id);
    yield* store.write(
      Effect.gen(function* () {
        yield* alongside;
        yield* store.remove("room", roomId);
        for (const thread of yield* inRoom(roomId)) yield* drop(thread.id);
      }),
    );
    yield* purge;
  });

  return Threads.of({ create, removeRoom, purge });
});
