import { type Migration, recordTable } from "./tables.ts";

export const delegationTables: Migration = [
  recordTable(
    "delegation",
    "from_thread_id TEXT AS (data ->> '$.from.threadId')",
    "from_run_id TEXT AS (data ->> '$.from.runId')",
    "from_turn_id TEXT AS (data ->> '$.from.turnId')",
    "unreported INTEGER AS (data ->> 'result' IS NULL)",
  ),
  "CREATE INDEX delegation_by_thread ON delegation (from_thread_id)",
  "CREATE INDEX delegation_by_run ON delegation (from_run_id)",
  "CREATE INDEX delegation_by_turn ON delegation (from_turn_id)",
  "CREATE INDEX delegation_unreported ON delegation (id) WHERE unreported",

  // Local to this device: the bots that each run under way has created.
  "CREATE TABLE bots_created (run_id TEXT NOT NULL, bot_id TEXT NOT NULL, PRIMARY KEY (run_id, bot_id))",
];
