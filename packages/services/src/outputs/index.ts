import { Layer } from "effect";

export const outputsLayer = Layer.empty;
