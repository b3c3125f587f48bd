import { Schema } from "effect";

/** What a bot and its sub-agents may do unasked. `judge` in `policy.ts` is the rule. */
export const Tier = Schema.Literals(["view", "ask", "full"]);
export type Tier = typeof Tier.Type;
