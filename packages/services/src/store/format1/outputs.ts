import type { Migration } from "./tables.ts";

export const outputsTables: Migration = [];
