import { Layer } from "effect";

export const roomsLayer = Layer.empty;
