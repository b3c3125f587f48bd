import type { Migration } from "./tables.ts";

export const threadsTables: Migration = [];
