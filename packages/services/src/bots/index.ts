import { Layer } from "effect";
import { Departments } from "./Departments.ts";
import { Introductions } from "./Introductions.ts";
import { Pauses } from "./Pauses.ts";
import { Photos } from "./Photos.ts";

export { browseFolder, createFolder } from "./folderBrowsing.ts";
export * from "./Departments.ts";
export * from "./Introductions.ts";
export * from "./Pauses.ts";
export * from "./Photos.ts";

export const botsLayer = Layer.mergeAll(
  Departments.layer,
  Introductions.layer,
  Pauses.layer,
  Photos.layer,
);
