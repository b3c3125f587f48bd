/** The statements that take the database from one format to the next. */
export type Migration = ReadonlyArray<string>;

/**
 * A table of one record kind. `data` is the record as JSON, and `version` the stamp of its last
 * change. `arrival` counts up as records reach this device. Other columns are computed from `data`.
 */
export const recordTable = (name: string, ...columns: ReadonlyArray<string>): string =>
  `CREATE TABLE ${name} (${[
    "arrival INTEGER PRIMARY KEY AUTOINCREMENT",
    "id TEXT NOT NULL UNIQUE",
    "version TEXT NOT NULL",
    "data TEXT NOT NULL",
    ...columns,
  ].join(", ")})`;
