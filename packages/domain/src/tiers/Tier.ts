import { Schema } from "effect";

/** What a bot and its sub-agents may do unasked. `judge` in `policy.ts` is the rule. */
export const Tier = Schema.Literals(["view", "ask", "full"]);
export type Tier = typeof Tier.Type;

export const lowestTier = (own: Tier, ...caps: ReadonlyArray<Tier | undefined>): Tier =>
  Tier.literals.find((tier) => tier === own || caps.includes(tier)) ?? own;
