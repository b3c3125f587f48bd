import { Layer } from "effect";

export const rolesLayer = Layer.empty;
