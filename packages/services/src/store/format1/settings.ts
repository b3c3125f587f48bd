import { type Migration, recordTable } from "./tables.ts";

export const settingsTables: Migration = [recordTable("setting"), recordTable("photo")];
