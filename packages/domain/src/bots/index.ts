export * from "./Bot.ts";
