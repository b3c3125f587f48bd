export * from "./Tier.ts";
export * from "./policy.ts";
