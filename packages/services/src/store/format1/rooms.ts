import type { Migration } from "./tables.ts";

export const roomsTables: Migration = [
  // Local to this device.
  "CREATE TABLE room_folders (room_id TEXT PRIMARY KEY, path TEXT NOT NULL)",
];
