export * from "./Budgets.ts";
export * from "./Group.ts";
export * from "./Speaker.ts";
export * from "./mentions.ts";
export * from "./notices.ts";
export * from "./parts.ts";
export * from "./review.ts";
export * from "./speakers.ts";
