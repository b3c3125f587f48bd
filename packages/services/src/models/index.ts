import { Layer } from "effect";

export const modelsLayer = Layer.empty;
