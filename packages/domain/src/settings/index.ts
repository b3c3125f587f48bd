export * from "./Setting.ts";
