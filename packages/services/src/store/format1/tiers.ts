import type { Migration } from "./tables.ts";

export const tiersTables: Migration = [];
