export * from "./Avatar.ts";
export * from "./Bot.ts";
export * from "./departments.ts";
export * from "./folders.ts";
