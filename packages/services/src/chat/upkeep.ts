import { interruptedEnding, type StoreFailure } from "@dsh-crew/domain";
import { Effect, Layer } from "effect";
import { Store } from "../store/Store.ts";
import { Endings } from "./Endings.ts";
import { Leases } from "./Leases.ts";
import { Sessions } from "./Sessions.ts";
import { Threads } from "./Threads.ts";

const interval = "5 seconds";

/**
 * What only a host does, never the CLI: it marks dead processes' runs as interrupted, finishes
 * deletions, and closes idle sessions. Nothing is ever resumed unasked.
 */
export const upkeepLayer: Layer.Layer<
  never,
  StoreFailure,
  Store | Leases | Endings | Sessions | Threads
> = Layer.effectDiscard(
  Effect.gen(function* () {
    const store = yield* Store;
    const leases = yield* Leases;
    const endings = yield* Endings;
    const sessions = yield* Sessions;
    const threads = yield* Threads;

    const recover = Effect.gen(function* () {
      for (const { runId, threadId } of yield* leases.abandoned) {
        yield* store.write(endings.endRun({ id: runId, threadId }, interruptedEnding));
      }
    });

    yield* recover;
    for (const chore of [recover, threads.purge, sessions.sweep]) {
      yield* chore.pipe(
        Effect.ignoreCause({ log: "Warn", message: "Upkeep failed, and will be tried again" }),
        Effect.delay(interval),
        Effect.forever,
        Effect.forkScoped,
      );
    }
  }),
);
