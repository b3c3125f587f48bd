import { Layer } from "effect";

export const settingsLayer = Layer.empty;
