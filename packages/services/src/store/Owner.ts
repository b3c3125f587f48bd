import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { StoreFailure } from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import { Paths } from "../Paths.ts";
import { toStoreFailure } from "./failures.ts";

/**
 * This process, as the holder of leases. It keeps a file locked for as long as it lives. The system
 * drops the lock when it dies, so neither sleep nor a reused process id can mislead us.
 */
export class Owner extends Context.Service<
  Owner,
  {
    readonly id: string;
    /** Every owner that is alive now, this one included. */
    readonly living: Effect.Effect<ReadonlySet<string>, StoreFailure>;
  }
>()("dsh-crew/store/Owner") {
  static readonly layer: Layer.Layer<Owner, StoreFailure, Paths> = Layer.effect(
    Owner,
    Effect.suspend(() => make),
  );
}

/** Takes the lock, or gives `undefined` if a living process has it. SQLite's locks are portable. */
const tryLock = (file: string): DatabaseSync | undefined => {
  const lock = new DatabaseSync(file);
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return lock;
  } catch (cause) {
    lock.close();
    if (toStoreFailure(cause).reason === "busy") return undefined;
    throw cause;
  }
};

const release = (lock: DatabaseSync | undefined, file: string): void => {
  lock?.close();
  rmSync(file, { force: true });
};

const make = Effect.gen(function* () {
  const folder = join((yield* Paths).data, "owners");

  // Another process's sweep can remove a new file just before we lock it. Then take another id.
  const enrol = (): { id: string; lock: DatabaseSync } => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const id = randomUUID();
    const lock = tryLock(join(folder, id));
    if (lock && readdirSync(folder).includes(id)) return { id, lock };
    lock?.close();
    return enrol();
  };

  const self = yield* Effect.acquireRelease(
    Effect.try({ try: enrol, catch: toStoreFailure }),
    ({ id, lock }) => Effect.sync(() => release(lock, join(folder, id))),
  );

  const sweep = (): ReadonlySet<string> => {
    const living = new Set([self.id]);
    for (const id of readdirSync(folder)) {
      const abandoned = id === self.id ? undefined : tryLock(join(folder, id));
      if (abandoned) release(abandoned, join(folder, id));
      else living.add(id);
    }
    return living;
  };

  return Owner.of({ id: self.id, living: Effect.try({ try: sweep, catch: toStoreFailure }) });
});
