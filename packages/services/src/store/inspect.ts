import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { StoreFailure } from "@dsh-crew/domain";
import { Effect } from "effect";
import { onDisk, retryWhileBusy } from "./failures.ts";

export interface Inspection {
  readonly applicationId: number;
  readonly version: number;
  readonly tables: number;
  /** `ok`, or SQLite's account of the first fault. */
  readonly integrity: string;
}

// Inline, so that no bundle has to ship a second file for it.
const workerSource = `
  const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
  const { DatabaseSync } = process.getBuiltinModule("node:sqlite");
  const database = new DatabaseSync(workerData.file, { readOnly: true });
  try {
    const value = (sql) => Object.values(database.prepare(sql).get())[0];
    database.exec("BEGIN");
    parentPort.postMessage({
      applicationId: value("PRAGMA application_id"),
      version: value("PRAGMA user_version"),
      tables: value("SELECT count(*) FROM sqlite_schema"),
      integrity: value("PRAGMA " + workerData.check + "(1)"),
    });
  } finally {
    database.close();
  }
`;

/**
 * Reads every page of a database without writing to it, off the main thread.
 * It goes through SQLite, because closing a plain handle on the file would drop our locks.
 */
export const inspect = (
  file: string,
  check: "quick_check" | "integrity_check",
): Effect.Effect<Inspection, StoreFailure> =>
  Effect.acquireUseRelease(
    Effect.sync(
      () => new Worker(workerSource, { eval: true, execArgv: [], workerData: { file, check } }),
    ),
    (worker) => onDisk(async () => (await once(worker, "message"))[0] as Inspection),
    (worker) => Effect.promise(() => worker.terminate()),
  ).pipe(retryWhileBusy);
