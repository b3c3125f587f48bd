import { type CrewError, type Ending, interruptedEnding } from "@dsh-crew/domain";
import { Cause, Effect, Option } from "effect";

/** The ending of work that broke off. A defect goes to the log, and the user sees none of it. */
export const endingAfter = Effect.fnUntraced(function* (
  cause: Cause.Cause<CrewError>,
): Effect.fn.Return<Ending> {
  if (Cause.hasInterruptsOnly(cause)) return interruptedEnding;
  const error = Cause.findErrorOption(cause);
  if (Option.isSome(error)) {
    return { outcome: "failed", problem: { kind: "host", detail: error.value.message } };
  }
  yield* Effect.logError("A turn broke off", cause);
  return { outcome: "failed", problem: { kind: "host" } };
});
