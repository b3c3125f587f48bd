import { Schema } from "effect";
import { Avatar } from "../bots/Avatar.ts";
import { BotId } from "../ids.ts";
import { ModelRoute } from "../models/ModelRoute.ts";
import { Tier } from "../tiers/Tier.ts";

const between = (minimum: number, maximum: number): Schema.Int =>
  Schema.Int.check(Schema.isBetween({ minimum, maximum }));

/** Who answers a message that names nobody. */
export const Policy = Schema.Union([
  Schema.Struct({ kind: Schema.Literals(["lead", "model", "mentions"]) }),
  /** With no `botIds`, every member takes part. */
  Schema.Struct({
    kind: Schema.Literal("rounds"),
    botIds: Schema.Array(BotId),
    count: between(1, 10),
  }),
  Schema.Struct({
    kind: Schema.Literal("review"),
    producer: BotId,
    auditor: BotId,
    reviewer: BotId,
  }),
]);
export type Policy = typeof Policy.Type;

/** What a group room has that a private chat does not. */
export const Group = Schema.Struct({
  name: Schema.String,
  /** Without one, or while it cannot answer, the first member that can takes its place. */
  leadId: Schema.optionalKey(BotId),
  mutedIds: Schema.Array(BotId),
  policy: Policy,
  /** How many may speak at once. With 1 they take turns, each seeing what the others said. */
  lanes: between(1, 5),
  /** Caps each member's own tier. */
  tier: Tier,
  /** One model for all. Without it, each bot uses its own. */
  route: Schema.optionalKey(ModelRoute),
  avatar: Schema.optionalKey(Avatar),
});
export type Group = typeof Group.Type;

export const groupDefaults = {
  mutedIds: [],
  policy: { kind: "lead" },
  lanes: 1,
  tier: "view",
} as const satisfies Partial<Group>;
