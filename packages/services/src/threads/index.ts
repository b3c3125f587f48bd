import { Layer } from "effect";

export const threadsLayer = Layer.empty;
