export * from "./Avatar.ts";
export * from "./Bot.ts";
