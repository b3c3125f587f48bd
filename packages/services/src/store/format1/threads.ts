import { type Migration, recordTable } from "./tables.ts";

export const threadsTables: Migration = [
  recordTable("section"),
  recordTable("readMark"),
  "ALTER TABLE turn ADD COLUMN outcome TEXT AS (data ->> '$.ending.outcome')",
  "CREATE INDEX turn_in_order ON turn (thread_id, id, outcome)",

  // A tombstone does not say which thread a message was in, and the thread's overview has to follow.
  "CREATE TABLE last_removals (thread_id TEXT PRIMARY KEY, seq INTEGER NOT NULL)",
  `CREATE TRIGGER note_removal AFTER DELETE ON message
    WHEN EXISTS (SELECT 1 FROM thread WHERE id = old.thread_id)
    BEGIN
      INSERT OR REPLACE INTO last_removals SELECT old.thread_id, max(seq) FROM changes;
    END`,

  `CREATE TABLE background_days (
    day TEXT PRIMARY KEY,
    tokens INTEGER NOT NULL DEFAULT 0,
    requests INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,
    last_failure TEXT
  )`,
];
