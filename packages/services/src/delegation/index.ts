import { Layer } from "effect";

export const delegationLayer = Layer.empty;
