import type { Migration } from "./tables.ts";

export const historyTables: Migration = [];
