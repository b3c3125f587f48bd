import { Schema } from "effect";
import { BotId, RunId, StepId, ThreadId, TurnId } from "../ids.ts";
import { ModelRoute } from "../models/ModelRoute.ts";
import { Problem } from "./Problem.ts";
import { Ending } from "./Run.ts";

export const Usage = Schema.Struct({
  /** Input that the provider's cache did not cover. */
  inputTokens: Schema.Int,
  cachedTokens: Schema.Int,
  outputTokens: Schema.Int,
});
export type Usage = typeof Usage.Type;

export const noUsage: Usage = { inputTokens: 0, cachedTokens: 0, outputTokens: 0 };

export const addUsage = (a: Usage, b: Usage): Usage => ({
  inputTokens: a.inputTokens + b.inputTokens,
  cachedTokens: a.cachedTokens + b.cachedTokens,
  outputTokens: a.outputTokens + b.outputTokens,
});

/** Text given to the model beside the messages. It shows in the receipt and nowhere else. */
export const ContextNote = Schema.Struct({ source: Schema.String, text: Schema.String });
export type ContextNote = typeof ContextNote.Type;

export const Receipt = Schema.Struct({
  /** The route that answered, or the last one tried. */
  route: Schema.optionalKey(ModelRoute),
  failedRoutes: Schema.Array(Schema.Struct({ route: ModelRoute, problem: Problem })),
  /** Sub-agents included. */
  usage: Usage,
  notes: Schema.Array(ContextNote),
});
export type Receipt = typeof Receipt.Type;

/** One bot's answer. It is under way until it has an `ending`. */
export const Turn = Schema.Struct({
  id: TurnId,
  runId: RunId,
  threadId: ThreadId,
  botId: BotId,
  startedAt: Schema.Int,
  receipt: Receipt,
  ending: Schema.optionalKey(Ending),
  endedAt: Schema.optionalKey(Schema.Int),
});
export type Turn = typeof Turn.Type;

/** One tool call of a turn. */
export const Step = Schema.Struct({
  id: StepId,
  turnId: TurnId,
  threadId: ThreadId,
  tool: Schema.String,
  /** The command, path or query that it worked on, shortened. */
  subject: Schema.String,
  /** Its arguments as JSON, shortened. */
  input: Schema.String,
  output: Schema.String,
  bySubAgent: Schema.Boolean,
  /** `cut` means that the turn ended first, so whether the call took effect is unknown. */
  status: Schema.Literals(["running", "done", "failed", "refused", "cut"]),
  /** Whether the user allowed it, on its own card, for the whole run, or by a rule. */
  approved: Schema.Boolean,
  startedAt: Schema.Int,
  endedAt: Schema.optionalKey(Schema.Int),
});
export type Step = typeof Step.Type;
