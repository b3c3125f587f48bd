import type { Migration } from "./tables.ts";

export const tiersTables: Migration = [
  `CREATE INDEX message_open_flag ON message (thread_id)
    WHERE data ->> '$.parts[0].status' = 'open'`,
  `CREATE INDEX message_compaction ON message (thread_id)
    WHERE data ->> '$.parts[0].type' = 'compaction'`,

  // Local to this device: the same command can mean something else on another.
  `CREATE TABLE approval_rules (
    id TEXT PRIMARY KEY,
    bot_id TEXT NOT NULL,
    covers TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    UNIQUE (bot_id, covers)
  )`,
];
