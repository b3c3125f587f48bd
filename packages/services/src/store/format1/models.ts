import type { Migration } from "./tables.ts";

export const modelsTables: Migration = [];
