import { Record, Schema } from "effect";
import { LiveTurn } from "../chat/LiveTurn.ts";
import { ThreadOverview } from "../chat/Thread.ts";
import { recordSchemas } from "./records.ts";

/** The feed carries stored records, and overviews computed from them. */
const feedSchemas = { ...recordSchemas, overview: ThreadOverview };

export type FeedKind = keyof typeof feedSchemas;
export type FeedRecord<Kind extends FeedKind> = (typeof feedSchemas)[Kind]["Type"];

/** A record's present value, or `null` once it is deleted. */
export type RecordChange = {
  [Kind in FeedKind]: {
    readonly kind: Kind;
    readonly id: string;
    readonly record: FeedRecord<Kind> | null;
  };
}[FeedKind];

// The cast restores the link between `kind` and `record` that mapping over the entries loses.
const RecordChange = Schema.Union(
  Record.toEntries(feedSchemas).map(([kind, schema]) =>
    Schema.Struct({ kind: Schema.Literal(kind), id: Schema.String, record: Schema.NullOr(schema) }),
  ),
) as unknown as Schema.Codec<RecordChange, unknown>;

export const FeedEvent = Schema.TaggedUnion({
  /** Always first. Without `resumed`, whatever the client has cached may be out of date. */
  Hello: { seq: Schema.Int, resumed: Schema.Boolean },
  /** Everything up to `seq` has now been sent. */
  Changes: { seq: Schema.Int, changes: Schema.Array(RecordChange) },
  /** A turn under way, whole. It replaces the last one with the same key. */
  Live: { turn: LiveTurn },
  /** More text for a live turn's draft. */
  Delta: {
    key: Schema.Int,
    text: Schema.optionalKey(Schema.String),
    reasoning: Schema.optionalKey(Schema.String),
  },
  LiveEnded: { key: Schema.Int },
});
export type FeedEvent = typeof FeedEvent.Type;
