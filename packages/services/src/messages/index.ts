import { Layer } from "effect";

export const messagesLayer = Layer.empty;
