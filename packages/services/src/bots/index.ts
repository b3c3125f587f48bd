import { Layer } from "effect";

export const botsLayer = Layer.empty;
