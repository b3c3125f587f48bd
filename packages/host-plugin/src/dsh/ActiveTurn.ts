import type { CrewError, Ending, ModelRoute } from "@dsh-crew/domain";
import type { AgentEvent, TurnRequest } from "@dsh-crew/services";
import { Deferred, Effect, FiberSet, Queue, type Scope } from "effect";

/** The bridge from the host's callbacks to the handlers of the turn under way. */
export interface ActiveTurn {
  readonly request: TurnRequest;
  /** The route that the next request takes. */
  route: ModelRoute;
  /** How the agent's latest round ended. */
  ending: Ending | undefined;
  emit(event: AgentEvent): void;
  /** Runs a handler once every earlier event has been handled. Ending the turn interrupts it. */
  run<A>(handler: Effect.Effect<A, CrewError>, signal?: AbortSignal): Promise<A>;
  /** Waits until every event so far has been handled. */
  readonly drained: Effect.Effect<void>;
  /** Fails as soon as an event could not be handled. */
  readonly broken: Effect.Effect<never, CrewError>;
}

export const makeActiveTurn = Effect.fnUntraced(function* (
  request: TurnRequest,
): Effect.fn.Return<ActiveTurn, never, Scope.Scope> {
  const work = yield* Queue.unbounded<Effect.Effect<unknown, CrewError>>();
  const failure = yield* Deferred.make<never, CrewError>();
  const runPromise = yield* FiberSet.makeRuntimePromise();

  yield* Queue.take(work).pipe(
    Effect.flatten,
    Effect.catchCause((cause) => Deferred.failCause(failure, cause)),
    Effect.forever,
    Effect.forkScoped,
  );

  const drained = Effect.gen(function* () {
    const reached = yield* Deferred.make<void>();
    yield* Queue.offer(work, Deferred.succeed(reached, undefined));
    yield* Deferred.await(reached);
  });

  return {
    request,
    route: request.route,
    ending: undefined,
    emit: (event) =>
      void Queue.offerUnsafe(
        work,
        Effect.suspend(() => request.onEvent(event)),
      ),
    run: (handler, signal) => runPromise(Effect.andThen(drained, handler), { signal }),
    drained,
    broken: Deferred.await(failure),
  };
});
