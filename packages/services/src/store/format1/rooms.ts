import { type Migration, recordTable } from "./tables.ts";

export const roomsTables: Migration = [
  recordTable("memo"),
  "CREATE INDEX bot_chief ON bot (id) WHERE data ->> 'chief'",

  // Local to this device.
  "CREATE TABLE room_folders (room_id TEXT PRIMARY KEY, path TEXT NOT NULL)",
  `CREATE TRIGGER room_deleted AFTER DELETE ON room BEGIN
    DELETE FROM room_folders WHERE room_id = OLD.id;
  END`,

  // Local to this device: the version of the memo and of each shared file that a session was given.
  `CREATE TABLE handouts (
    session_id TEXT NOT NULL,
    topic TEXT NOT NULL,
    digest TEXT NOT NULL,
    turn_id TEXT NOT NULL,
    last_compaction INTEGER NOT NULL,
    PRIMARY KEY (session_id, topic)
  ) WITHOUT ROWID`,
  `CREATE TRIGGER session_with_handouts_deleted AFTER DELETE ON sessions BEGIN
    DELETE FROM handouts WHERE session_id = OLD.id;
  END`,
];
