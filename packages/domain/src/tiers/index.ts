export * from "./ApprovalRule.ts";
export * from "./Tier.ts";
export * from "./bubbles.ts";
export * from "./computerUse.ts";
export * from "./policy.ts";
export * from "./risks.ts";
export * from "./singleCommand.ts";
