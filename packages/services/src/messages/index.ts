import { Layer } from "effect";
import { Meters } from "./Meters.ts";
import { Revisions } from "./Revisions.ts";

export { Meters, Revisions };

export const messagesLayer = Layer.mergeAll(Meters.layer, Revisions.layer);
