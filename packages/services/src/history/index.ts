import { Layer } from "effect";

export const historyLayer = Layer.empty;
