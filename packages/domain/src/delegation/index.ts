export * from "./Delegation.ts";
export * from "./parts.ts";
