import { Schema } from "effect";
import { RunId, ThreadId } from "../ids.ts";
import { Problem } from "./Problem.ts";

export const Outcome = Schema.Literals(["completed", "stopped", "failed", "incomplete"]);
export type Outcome = typeof Outcome.Type;

/** How a turn or a run ended. `failed` and `incomplete` always carry their problem. */
export const Ending = Schema.Struct({ outcome: Outcome, problem: Schema.optionalKey(Problem) });
export type Ending = typeof Ending.Type;

export const interruptedEnding: Ending = {
  outcome: "incomplete",
  problem: { kind: "interrupted" },
};

/** All the turns that one trigger causes. It is under way until it has an `ending`. */
export const Run = Schema.Struct({
  id: RunId,
  threadId: ThreadId,
  /**
   * `background` is a bot taking up the result of a job that outlived its turn, and
   * `introduction` a new bot greeting the user.
   */
  trigger: Schema.Literals(["message", "retry", "background", "introduction"]),
  /** Tells the model why it is called on, where no message does. A retry inherits it. */
  nudge: Schema.optionalKey(Schema.String),
  startedAt: Schema.Int,
  stopRequested: Schema.optionalKey(Schema.Boolean),
  ending: Schema.optionalKey(Ending),
  endedAt: Schema.optionalKey(Schema.Int),
});
export type Run = typeof Run.Type;
