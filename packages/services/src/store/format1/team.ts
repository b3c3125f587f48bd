import type { Migration } from "./tables.ts";

export const teamTables: Migration = [
  `CREATE TABLE unattended_days (
    day TEXT NOT NULL,
    bot_id TEXT NOT NULL,
    tokens INTEGER NOT NULL,
    PRIMARY KEY (day, bot_id)
  )`,
];
