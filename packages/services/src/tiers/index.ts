import { Layer } from "effect";
import { whileSwitchedOn } from "../settings/whileSwitchedOn.ts";
import { ApprovalRules } from "./ApprovalRules.ts";
import { Flags } from "./Flags.ts";
import { flagToolLayer } from "./flagTool.ts";
import { staleSummariesLayer } from "./staleSummaries.ts";

export * from "./ApprovalRules.ts";
export * from "./Flags.ts";

export const tiersLayer = Layer.merge(
  whileSwitchedOn("flags", flagToolLayer),
  staleSummariesLayer,
).pipe(Layer.provideMerge(Layer.merge(Flags.layer, ApprovalRules.layer)));
