import { Setting } from "./Setting.ts";

export const settingsRecords = { setting: Setting };
