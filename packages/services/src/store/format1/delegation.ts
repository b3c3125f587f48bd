import type { Migration } from "./tables.ts";

export const delegationTables: Migration = [];
