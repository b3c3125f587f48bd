export * from "./fileKinds.ts";
export * from "./mentions.ts";
export * from "./Output.ts";
export * from "./Task.ts";
export * from "./toolEffects.ts";
