import { Settings } from "./Settings.ts";

export * from "./Settings.ts";
export * from "./whileSwitchedOn.ts";

export const settingsLayer = Settings.layer;
