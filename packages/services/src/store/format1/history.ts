import type { Migration } from "./tables.ts";

export const historyTables: Migration = [
  // The threads that an import is filling. Local to this device.
  "CREATE TABLE importing (thread_id TEXT PRIMARY KEY, owner TEXT NOT NULL)",
];
