import type { StoreFailure } from "@dsh-crew/domain";
import { Effect } from "effect";
import type { SqlError } from "effect/sql";
import { fromSqlError } from "./failures.ts";

/** Runs a statement, with SQLite's errors turned into ours. */
export const runQuery = <A>(
  statement: Effect.Effect<A, SqlError.SqlError>,
): Effect.Effect<A, StoreFailure> => Effect.mapError(statement, fromSqlError);
