import {
  checkLimit,
  type LimitExceeded,
  type Message,
  type MessageCursor,
  MessageId,
  newId,
  type NotFound,
  type RunId,
  type StoreFailure,
  type ThreadId,
} from "@dsh-crew/domain";
import { Clock, Context, Effect, Layer } from "effect";
import { ChangeLog } from "../store/ChangeLog.ts";
import { type Read, Store, type Write } from "../store/Store.ts";

type Assigned = "id" | "stamp" | "time";
export type NewMessage = Omit<Message, Assigned> & Partial<Pick<Message, Assigned>>;

/** Without `before`, `after` or `around`, it asks for the newest messages. */
export interface PageRequest {
  readonly threadId: ThreadId;
  readonly before?: MessageCursor;
  readonly after?: MessageCursor;
  /** Up to `limit` messages on each side of this one. If it is gone, the newest. */
  readonly around?: MessageId;
  readonly limit?: number;
}

export interface MessagePage {
  /** Oldest first. */
  readonly items: ReadonlyArray<Message>;
  /** Whether older messages lie before these. */
  readonly hasMore: boolean;
  /** Present when the page stops short of the thread's end. */
  readonly hasNewer?: boolean;
}

export class Messages extends Context.Service<
  Messages,
  {
    append(message: NewMessage): Write<Message, NotFound>;
    /** A stretch of a thread. Its cost does not grow with the thread. */
    page(request: PageRequest): Effect.Effect<MessagePage, NotFound | LimitExceeded | StoreFailure>;
    last(threadId: ThreadId): Read<Message | undefined>;
    ofRun(runId: RunId): Read<ReadonlyArray<Message>>;
    /** The cards that wait for the user. */
    pending(threadId: ThreadId): Read<ReadonlyArray<Message>>;
  }
>()("dsh-crew/chat/Messages") {
  static readonly layer: Layer.Layer<Messages, never, Store | ChangeLog> = Layer.effect(
    Messages,
    Effect.suspend(() => make),
  );
}

const defaultPageSize = 50;

const make = Effect.gen(function* () {
  const store = yield* Store;
  const log = yield* ChangeLog;
  const { sql } = store;

  const append = Effect.fnUntraced(function* (fields: NewMessage) {
    yield* store.get("thread", fields.threadId);
    const message: Message = {
      ...fields,
      id: fields.id ?? newId(MessageId),
      stamp: fields.stamp ?? (yield* log.nextStamp),
      time: fields.time ?? (yield* Clock.currentTimeMillis),
    };
    yield* store.put("message", message);
    return message;
  });

  const newestFirst = (request: PageRequest, limit: number): Read<ReadonlyArray<Message>> => {
    const { threadId, before } = request;
    const older = before ? sql`(stamp, id) < (${before.stamp}, ${before.id})` : sql`TRUE`;
    return store.select(
      "message",
      sql`WHERE thread_id = ${threadId} AND ${older} ORDER BY stamp DESC, id DESC LIMIT ${limit}`,
    );
  };

  const pageBefore = (request: PageRequest, limit: number): Read<MessagePage> =>
    Effect.map(newestFirst(request, limit + 1), (found) => ({
      items: found.slice(0, limit).toReversed(),
      hasMore: found.length > limit,
    }));

  const pageAfter = Effect.fnUntraced(function* (
    threadId: ThreadId,
    after: MessageCursor,
    limit: number,
  ) {
    const found = yield* store.select(
      "message",
      sql`
        WHERE thread_id = ${threadId} AND (stamp, id) > (${after.stamp}, ${after.id})
        ORDER BY stamp, id LIMIT ${limit + 1}`,
    );
    const items = found.slice(0, limit);
    return { items, hasMore: true, ...(found.length > limit && { hasNewer: true }) };
  });

  const page = Effect.fn("Messages.page")(function* (request: PageRequest) {
    const { threadId, after, around, limit = defaultPageSize } = request;
    yield* checkLimit("pageSize", limit);
    yield* store.get("thread", threadId);
    if (after) return yield* pageAfter(threadId, after, limit);
    const middle = around && (yield* store.find("message", around));
    if (middle?.threadId !== threadId) return yield* pageBefore(request, limit);
    const older = yield* pageBefore({ threadId, before: middle }, limit);
    const newer = yield* pageAfter(threadId, middle, limit);
    return { ...newer, items: [...older.items, middle, ...newer.items], hasMore: older.hasMore };
  });

  return Messages.of({
    append,
    page,
    last: (threadId) => Effect.map(newestFirst({ threadId }, 1), ([message]) => message),
    ofRun: (runId) => store.select("message", sql`WHERE run_id = ${runId} ORDER BY stamp, id`),
    pending: (threadId) =>
      store.select(
        "message",
        sql`INDEXED BY message_pending WHERE thread_id = ${threadId} AND pending`,
      ),
  });
});
