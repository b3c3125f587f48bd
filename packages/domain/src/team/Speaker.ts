import { Schema } from "effect";
import { BotId } from "../ids.ts";

export const ReviewRole = Schema.Literals(["producer", "auditor", "reviewer"]);
export type ReviewRole = typeof ReviewRole.Type;

/** One place in a run's order of speaking. */
export const Speaker = Schema.Struct({
  botId: BotId,
  status: Schema.Literals(["waiting", "speaking", "spoke", "failed", "skipped"]),
  /** How many hand-ons lie between the user's message and this. */
  depth: Schema.Int,
  /** Its round, or in a review chain the revision, counted from 1. */
  round: Schema.optionalKey(Schema.Int),
  role: Schema.optionalKey(ReviewRole),
});
export type Speaker = typeof Speaker.Type;

export const waitingSpeaker = (botId: BotId, more: Partial<Speaker> = {}): Speaker => ({
  botId,
  status: "waiting",
  depth: 0,
  ...more,
});

/** A bot may hand on to another, and that one once more. */
export const maxHandOnDepth = 2;
