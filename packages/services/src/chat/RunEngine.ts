import {
  type CrewError,
  type Ending,
  interruptedEnding,
  newId,
  type NotFound,
  type Refused,
  type Run,
  RunId,
  type ThreadId,
} from "@dsh-crew/domain";
import { Clock, Context, Effect, Layer, Schedule } from "effect";
import { refuseIfPaused } from "../bots/refuseIfPaused.ts";
import { ChangeLog } from "../store/ChangeLog.ts";
import { Store, type Write } from "../store/Store.ts";
import { Gate } from "../tiers/Gate.ts";
import { Delivery } from "./Delivery.ts";
import { endingAfter } from "./endingAfter.ts";
import { Endings } from "./Endings.ts";
import { Leases } from "./Leases.ts";
import { Turns } from "./Turns.ts";

/**
 * Stores a run and takes its thread's lease, unless its bot is paused. The run starts once the
 * transaction has committed.
 */
export type OpenRun = (
  threadId: ThreadId,
  trigger: Run["trigger"],
  nudge?: string,
) => Write<Run, NotFound | Refused>;

export class RunEngine extends Context.Service<
  RunEngine,
  {
    /** Commits `body`, then drives the runs that it opened. No lease is ever left undriven. */
    launch<A, E>(body: (open: OpenRun) => Write<A, E>): Effect.Effect<A, E | CrewError>;
  }
>()("dsh-crew/chat/RunEngine") {
  static readonly layer: Layer.Layer<
    RunEngine,
    never,
    Store | ChangeLog | Leases | Turns | Gate | Delivery | Endings
  > = Layer.effect(
    RunEngine,
    Effect.suspend(() => make),
  );
}

const nudges: Partial<Record<Run["trigger"], string>> = {
  retry:
    "Your last attempt did not finish, and the user asks you to try again. Carry on from where it ended. Before repeating an action whose result you did not see, check whether it took effect.",
};

const make = Effect.gen(function* () {
  const store = yield* Store;
  const log = yield* ChangeLog;
  const leases = yield* Leases;
  const turns = yield* Turns;
  const gates = yield* Gate;
  const delivery = yield* Delivery;
  const endings = yield* Endings;
  const scope = yield* Effect.scope;

  // Read from the store, so that a request from another process stops the run too.
  const stopRequested = (runId: RunId): Effect.Effect<true, CrewError> =>
    log.until(
      Effect.map(store.find("run", runId), (run) => !run || run.stopRequested || undefined),
    );

  const wake = (threadId: ThreadId): Effect.Effect<void> =>
    log
      .until(
        Effect.gen(function* () {
          if (yield* leases.on(threadId)) return undefined;
          return yield* launch(
            Effect.fnUntraced(function* (open) {
              yield* store.get("thread", threadId);
              return (yield* leases.on(threadId)) ? undefined : yield* open(threadId, "background");
            }),
          );
        }),
      )
      .pipe(
        Effect.catchTag("Refused", () => Effect.void),
        Effect.ignore({ log: "Warn" }),
      );

  /** Ends the run, unless the user wrote just as its turn was finishing. */
  const settle = Effect.fnUntraced(function* (run: Run, ending: Ending, sawThrough: number) {
    const goesOn =
      ending.outcome === "completed" && (yield* delivery.hasUserMessage(run.threadId, sawThrough));
    if (!goesOn) yield* endings.endRun(run, ending);
    return !goesOn;
  }, store.write);

  const takeTurns = Effect.fnUntraced(function* (run: Run) {
    const thread = yield* store.get("thread", run.threadId);
    const room = yield* store.get("room", thread.roomId);
    const order = {
      run,
      botId: room.botIds[0],
      gate: yield* gates.forRun,
      stop: stopRequested(run.id),
      onWake: wake(run.threadId),
    };
    const nudge = [run.nudge, nudges[run.trigger]].filter(Boolean).join("\n\n");
    let result = yield* turns.take({ ...order, ...(nudge && { nudge }) });
    while (!(yield* settle(run, result.ending, result.sawThrough))) {
      result = yield* turns.take(order);
    }
  });

  const drive = (run: Run): Effect.Effect<void> => {
    const end = (ending: Ending): Effect.Effect<void, CrewError> =>
      store.write(endings.endRun(run, ending));
    return takeTurns(run).pipe(
      Effect.catchCause((cause) =>
        // The thread is blocked until this is stored, so keep trying through a full disk.
        Effect.flatMap(endingAfter(cause), (ending) =>
          Effect.retry(end(ending), Schedule.spaced("2 seconds")),
        ),
      ),
      Effect.onInterrupt(() => Effect.ignore(end(interruptedEnding))),
      Effect.ignore,
    );
  };

  const lastNudge = Effect.fnUntraced(function* (threadId: ThreadId) {
    const latest = store.sql`WHERE thread_id = ${threadId} ORDER BY arrival DESC LIMIT 1`;
    return (yield* store.select("run", latest))[0]?.nudge;
  });

  const launch: RunEngine["Service"]["launch"] = Effect.fnUntraced(function* (body) {
    let opened: Array<Run> = [];
    const open: OpenRun = Effect.fnUntraced(function* (threadId, trigger, given) {
      yield* refuseIfPaused(store, threadId);
      const startedAt = yield* Clock.currentTimeMillis;
      const nudge = trigger === "retry" ? yield* lastNudge(threadId) : given;
      const run = { id: newId(RunId), threadId, trigger, startedAt, ...(nudge && { nudge }) };
      yield* store.put("run", run);
      yield* leases.take(threadId, run.id);
      opened.push(run);
      return run;
    });
    const result = yield* store.write(
      Effect.suspend(() => {
        opened = [];
        return body(open);
      }),
    );
    for (const run of opened) yield* Effect.forkIn(Effect.interruptible(drive(run)), scope);
    return result;
  }, Effect.uninterruptible);

  return RunEngine.of({ launch });
});
