import { Photo } from "../bots/Avatar.ts";
import { Setting } from "./Setting.ts";

export const settingsRecords = { setting: Setting, photo: Photo };
