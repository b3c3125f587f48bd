import type { Migration } from "./tables.ts";

const tokens = (row: "new" | "old", field: string): string =>
  `coalesce(${row}.data ->> '$.receipt.usage.${field}', 0)`;

/** Adds a turn to its thread's totals, or takes it out. A thread without turns has no row. */
const count = (row: "new" | "old", sign: "+" | "-"): string => `
  INSERT INTO thread_usage (thread_id) VALUES (${row}.thread_id) ON CONFLICT DO NOTHING;
  UPDATE thread_usage SET
    turns = turns ${sign} 1,
    input_tokens = input_tokens ${sign} ${tokens(row, "inputTokens")},
    cached_tokens = cached_tokens ${sign} ${tokens(row, "cachedTokens")},
    output_tokens = output_tokens ${sign} ${tokens(row, "outputTokens")}
  WHERE thread_id = ${row}.thread_id;
  DELETE FROM thread_usage WHERE thread_id = ${row}.thread_id AND turns = 0;`;

export const messagesTables: Migration = [
  `CREATE INDEX message_by_quote ON message (data ->> '$.parts[0].messageId')
    WHERE data ->> '$.parts[0].messageId' IS NOT NULL`,

  // Running totals, so that reading them costs the same however long the thread is.
  `CREATE TABLE thread_usage (
    thread_id TEXT PRIMARY KEY,
    turns INTEGER NOT NULL DEFAULT 0,
    input_tokens INTEGER NOT NULL DEFAULT 0,
    cached_tokens INTEGER NOT NULL DEFAULT 0,
    output_tokens INTEGER NOT NULL DEFAULT 0,
    tokens_per_second REAL
  )`,
  `CREATE TRIGGER thread_usage_insert AFTER INSERT ON turn BEGIN ${count("new", "+")} END`,
  `CREATE TRIGGER thread_usage_update AFTER UPDATE ON turn
    BEGIN ${count("new", "+")} ${count("old", "-")} END`,
  `CREATE TRIGGER thread_usage_delete AFTER DELETE ON turn BEGIN ${count("old", "-")} END`,
];
