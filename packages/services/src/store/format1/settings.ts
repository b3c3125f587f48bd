import type { Migration } from "./tables.ts";

export const settingsTables: Migration = [];
