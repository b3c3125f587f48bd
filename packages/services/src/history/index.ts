import { Layer } from "effect";
import { History } from "./History.ts";
import { Imports } from "./Imports.ts";

export * from "./History.ts";
export * from "./Imports.ts";

export const historyLayer = Layer.mergeAll(History.layer, Imports.layer);
