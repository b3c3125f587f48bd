import type { RunId, StoreFailure, ThreadId } from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import { Owner } from "../store/Owner.ts";
import { type Read, Store, type Write } from "../store/Store.ts";

export interface Lease {
  readonly threadId: ThreadId;
  readonly runId: RunId;
  readonly owner: string;
}

/** Which process is running what. A thread has at most one run at a time, across all processes. */
export class Leases extends Context.Service<
  Leases,
  {
    on(threadId: ThreadId): Read<Lease | undefined>;
    take(threadId: ThreadId, runId: RunId): Write;
    release(runId: RunId): Write;
    /** The leases of processes that have died. */
    readonly abandoned: Effect.Effect<ReadonlyArray<Lease>, StoreFailure>;
  }
>()("dsh-crew/chat/Leases") {
  static readonly layer: Layer.Layer<Leases, never, Store | Owner> = Layer.effect(
    Leases,
    Effect.suspend(() => make),
  );
}

const make = Effect.gen(function* () {
  const store = yield* Store;
  const owner = yield* Owner;
  const { sql } = store;
  const selectLeases = sql`SELECT thread_id AS threadId, run_id AS runId, owner FROM leases`;

  return Leases.of({
    on: (threadId) =>
      store
        .query(sql<Lease>`${selectLeases} WHERE thread_id = ${threadId}`)
        .pipe(Effect.map(([lease]) => lease)),
    take: (threadId, runId) =>
      store.execute(sql`INSERT INTO leases VALUES (${threadId}, ${runId}, ${owner.id})`),
    release: (runId) => store.execute(sql`DELETE FROM leases WHERE run_id = ${runId}`),
    abandoned: Effect.gen(function* () {
      // Leases first: an owner that appears between the two reads then cannot look dead.
      const leases = yield* store.query(sql<Lease>`${selectLeases}`);
      const living = yield* owner.living;
      return leases.filter((lease) => !living.has(lease.owner));
    }),
  });
});
