export * from "./background.ts";
export * from "./extractJson.ts";
export * from "./roomStatus.ts";
export * from "./Section.ts";

export const titlesCapability = "titles";
