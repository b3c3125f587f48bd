import type { Migration } from "./tables.ts";

const field = (path: string): string => `new.data ->> '$.${path}'`;

/** A turn counts once it has ended, unless it failed before any model answered. */
const countTurnAfter = (event: "insert" | "update"): string => `
  CREATE TRIGGER turn_usage_after_${event} AFTER ${event} ON turn
  WHEN ${field("ending")} IS NOT NULL AND ${field("receipt.route")} IS NOT NULL AND (
    ${field("ending.outcome")} = 'completed' OR
    ${field("receipt.usage.inputTokens")} + ${field("receipt.usage.cachedTokens")} > 0
  )
  BEGIN
    DELETE FROM turn_usage WHERE started_at = ${field("startedAt")} AND turn_id = new.id;
    INSERT INTO turn_usage VALUES (
      ${field("startedAt")},
      new.id,
      ${field("botId")},
      ${field("receipt.route.provider")},
      ${field("receipt.route.model")},
      ${field("receipt.usage.inputTokens")},
      ${field("receipt.usage.cachedTokens")},
      ${field("receipt.usage.outputTokens")}
    );
  END`;

export const modelsTables: Migration = [
  // The figures of each turn's receipt, in time order. They outlive the turn, because deleting a
  // chat does not give its tokens back.
  `CREATE TABLE turn_usage (
    started_at INTEGER NOT NULL,
    turn_id TEXT NOT NULL,
    bot_id TEXT NOT NULL,
    provider TEXT NOT NULL,
    model TEXT NOT NULL,
    input_tokens INTEGER NOT NULL,
    cached_tokens INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL,
    PRIMARY KEY (started_at, turn_id)
  ) WITHOUT ROWID`,
  countTurnAfter("insert"),
  countTurnAfter("update"),
];
