export * from "./Role.ts";
export * from "./searchRoles.ts";
export * from "./Team.ts";
export * from "./teamFile.ts";
export * from "./planTeam.ts";
export * from "./packTeam.ts";
export * from "./withoutSecrets.ts";
