import type { FeedKind, FeedRecord } from "@dsh-crew/domain";
import { Context } from "effect";

/** How a client keeps an RPC's cached result up to date from the feed. */
export type FreshnessRule =
  /** The result is every record of a kind. */
  | { readonly _tag: "List"; readonly kind: FeedKind }
  /** The result is one page of an ordered list. */
  | {
      readonly _tag: "Pages";
      readonly kind: FeedKind;
      belongs(payload: unknown, record: unknown): boolean;
      order(a: unknown, b: unknown): number;
    }
  /** The result is computed, so it is fetched again when a record of these kinds changes. */
  | { readonly _tag: "Computed"; readonly from: ReadonlyArray<FeedKind> };

export const Freshness = Context.Reference<FreshnessRule>("dsh-crew/rpc/Freshness", {
  defaultValue: () => ({ _tag: "Computed", from: [] }),
});

export const listOf = (kind: FeedKind): FreshnessRule => ({ _tag: "List", kind });

export const computedFrom = (...from: ReadonlyArray<FeedKind>): FreshnessRule => ({
  _tag: "Computed",
  from,
});

export const pagesOf = <Kind extends FeedKind>(
  kind: Kind,
  rules: {
    belongs(payload: never, record: FeedRecord<Kind>): boolean;
    order(a: FeedRecord<Kind>, b: FeedRecord<Kind>): number;
  },
): FreshnessRule => ({ _tag: "Pages", kind, ...rules });
