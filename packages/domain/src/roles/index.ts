export * from "./Role.ts";
export * from "./searchRoles.ts";
