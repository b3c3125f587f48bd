import { StoreFailure } from "@dsh-crew/domain";
import { Effect, Predicate, Schedule } from "effect";
import type { SqlError } from "effect/sql";

// SQLite's primary result codes, from https://sqlite.org/rescode.html
const reasonByCode = new Map<number, StoreFailure["reason"]>([
  [5, "busy"],
  [6, "busy"],
  [11, "damaged"],
  [26, "damaged"],
]);

/** Classifies what `node:sqlite` or `node:fs` threw. */
export const toStoreFailure = (cause: unknown): StoreFailure => {
  const code = Predicate.hasProperty(cause, "errcode") ? Number(cause.errcode) & 0xff : 0;
  const detail = Predicate.hasProperty(cause, "message") ? String(cause.message) : String(cause);
  return new StoreFailure({ reason: reasonByCode.get(code) ?? "io", detail });
};

export const fromSqlError = (error: SqlError.SqlError): StoreFailure =>
  toStoreFailure(error.reason.cause);

/** Runs a `node:fs` call on the crew's files. */
export const onDisk = <A>(call: () => Promise<A>): Effect.Effect<A, StoreFailure> =>
  Effect.tryPromise({ try: call, catch: toStoreFailure });

/** Waits out another process's lock for about ten seconds, without blocking the event loop. */
export const retryWhileBusy = <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
  Effect.retry(effect, {
    while: (error) => error instanceof StoreFailure && error.reason === "busy",
    schedule: Schedule.jittered(Schedule.spaced("10 millis")),
    times: 500,
  });
