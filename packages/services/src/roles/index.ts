import { Layer } from "effect";
import { Roles } from "./Roles.ts";
import { Teams } from "./Teams.ts";

export * from "./readyTeams.ts";
export * from "./Roles.ts";
export * from "./Teams.ts";

export const rolesLayer = Layer.provideMerge(Teams.layer, Roles.layer);
