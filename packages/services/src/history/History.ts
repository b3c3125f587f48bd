import {
  checkLimit,
  excerptOf,
  hitsPerPage,
  type LimitExceeded,
  maxHitCount,
  type Message,
  searchableText,
  type SearchCursor,
  type SearchHit,
  type SearchRequest,
  searchTerms,
  type StoreFailure,
} from "@dsh-crew/domain";
import { Context, Effect, Layer, RcRef } from "effect";
import type { ChangeLog } from "../store/ChangeLog.ts";
import { idList } from "../store/query.ts";
import { Store } from "../store/Store.ts";
import { makeLiveIndex } from "./LiveIndex.ts";

export interface HitsRequest extends SearchRequest {
  readonly before?: SearchCursor;
  /** Gives each hit's whole text, in place of an excerpt. */
  readonly whole?: boolean;
}

export interface HitPage {
  /** Oldest first, as on every page. */
  readonly items: ReadonlyArray<SearchHit>;
  readonly hasMore: boolean;
}

/** Searches what was said. A blank query finds nothing, but gets the index ready. */
export class History extends Context.Service<
  History,
  {
    /** The newest hits, or those just before a cursor. */
    search(request: HitsRequest): Effect.Effect<HitPage, LimitExceeded | StoreFailure>;
    /** How many hits there are, up to `maxHitCount`. */
    count(request: SearchRequest): Effect.Effect<number, LimitExceeded | StoreFailure>;
  }
>()("dsh-crew/history/History") {
  static readonly layer: Layer.Layer<History, never, Store | ChangeLog> = Layer.effect(
    History,
    Effect.suspend(() => make),
  );
}

/** After this long without a search, the index's memory goes back to the host. */
const keepIndexFor = "1 hour";

const toHit = ({ id, threadId, time, author, sourceId }: Message, text: string): SearchHit => ({
  id,
  threadId,
  time,
  author,
  text,
  ...(sourceId !== undefined && { sourceId }),
});

const make = Effect.gen(function* () {
  const store = yield* Store;
  const { sql } = store;
  const shared = yield* RcRef.make({ acquire: makeLiveIndex, idleTimeToLive: keepIndexFor });

  const find = Effect.fnUntraced(function* (request: HitsRequest, limit: number) {
    yield* checkLimit("searchLength", request.query.length);
    const terms = searchTerms(request.query);
    const index = yield* RcRef.get(shared);
    if (terms.length === 0) return yield* Effect.as(index.prepare, { terms, found: [] });
    return { terms, found: yield* index.find({ ...request, terms, limit }) };
  }, Effect.scoped);

  const search = Effect.fn("History.search")(function* (request: HitsRequest) {
    const { terms, found } = yield* find(request, hitsPerPage + 1);
    const ids = found.slice(0, hitsPerPage).map(({ id }) => id);
    const messages = yield* store.select("message", sql`WHERE id IN ${idList(sql, ids)}`);
    const items = messages
      .toSorted((a, b) => ids.indexOf(b.id) - ids.indexOf(a.id))
      .map((message) => {
        const text = searchableText(message);
        return toHit(message, request.whole ? text : excerptOf(text, terms));
      });
    return { items, hasMore: found.length > hitsPerPage };
  });

  return History.of({
    search,
    count: (request) => Effect.map(find(request, maxHitCount), ({ found }) => found.length),
  });
});
