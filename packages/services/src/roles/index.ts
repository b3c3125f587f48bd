import { Roles } from "./Roles.ts";

export * from "./Roles.ts";

export const rolesLayer = Roles.layer;
