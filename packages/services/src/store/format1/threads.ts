import { type Migration, recordTable } from "./tables.ts";

export const threadsTables: Migration = [
  recordTable("section"),
  recordTable("readMark"),
  "ALTER TABLE turn ADD COLUMN outcome TEXT AS (data ->> '$.ending.outcome')",
  "CREATE INDEX turn_in_order ON turn (thread_id, id, outcome)",

  `CREATE TABLE background_days (
    day TEXT PRIMARY KEY,
    tokens INTEGER NOT NULL DEFAULT 0,
    requests INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,
    last_failure TEXT
  )`,
];
