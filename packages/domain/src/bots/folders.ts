import { Schema } from "effect";

const NamedFolder = Schema.Struct({ name: Schema.String, path: Schema.String });

/** One folder of the host's computer, as a folder browser shows it. */
export const FolderListing = Schema.Struct({
  ...NamedFolder.fields,
  /** Absent at the root. */
  parent: Schema.optionalKey(Schema.String),
  /** The folders in it, by name. */
  folders: Schema.Array(NamedFolder),
  /** It holds more folders than are listed. Those are reached by their path. */
  hasMore: Schema.Boolean,
});
export type FolderListing = typeof FolderListing.Type;
