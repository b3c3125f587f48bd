import { Layer } from "effect";

export const tiersLayer = Layer.empty;
