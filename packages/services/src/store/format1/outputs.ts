import { type Migration, recordTable } from "./tables.ts";

export const outputsTables: Migration = [
  recordTable(
    "output",
    "bot_id TEXT AS (data ->> 'botId')",
    "thread_id TEXT AS (data ->> 'threadId')",
    "turn_id TEXT AS (data ->> 'turnId')",
    "kind TEXT AS (data ->> 'kind')",
    "path TEXT AS (data ->> 'path')",
  ),
  "CREATE INDEX output_by_bot ON output (bot_id, id)",
  "CREATE INDEX output_by_kind ON output (bot_id, kind, id)",
  "CREATE INDEX output_by_path ON output (path)",
  "CREATE INDEX output_by_thread ON output (thread_id, id)",
  "CREATE INDEX output_by_turn ON output (turn_id)",

  // Local to this device: the folder that the bot worked in when it made each output.
  "CREATE TABLE output_folders (output_id TEXT PRIMARY KEY, folder TEXT NOT NULL)",
  `CREATE TRIGGER output_deleted AFTER DELETE ON output BEGIN
    DELETE FROM output_folders WHERE output_id = OLD.id;
  END`,

  // An index of the turns that called a tool, so that listing tasks never reads mere talk.
  `CREATE TABLE turns_with_steps (
    bot_id TEXT NOT NULL,
    turn_id TEXT NOT NULL,
    PRIMARY KEY (bot_id, turn_id)
  ) WITHOUT ROWID`,
  `CREATE TRIGGER step_added AFTER INSERT ON step BEGIN
    INSERT INTO turns_with_steps SELECT data ->> 'botId', id FROM turn WHERE id = NEW.turn_id
    ON CONFLICT DO NOTHING;
  END`,
  `CREATE TRIGGER turn_with_steps_deleted AFTER DELETE ON turn BEGIN
    DELETE FROM turns_with_steps WHERE bot_id = OLD.data ->> 'botId' AND turn_id = OLD.id;
  END`,
];
