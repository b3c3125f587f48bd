import type { Migration } from "./tables.ts";

export const messagesTables: Migration = [];
