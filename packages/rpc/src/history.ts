import { Message, MessageCursor, MessageId, messageOrder, ThreadId } from "@dsh-crew/domain";
import { Schema } from "effect";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";
import { pagesOf } from "./freshness.ts";

export const HistoryRpc = RpcGroup.make(
  defineRpc("messages.page", {
    payload: {
      threadId: ThreadId,
      before: Schema.optionalKey(MessageCursor),
      after: Schema.optionalKey(MessageCursor),
      around: Schema.optionalKey(MessageId),
      limit: Schema.optionalKey(Schema.Int.check(Schema.isGreaterThan(0))),
    },
    success: Schema.Struct({
      items: Schema.Array(Message),
      hasMore: Schema.Boolean,
      hasNewer: Schema.optionalKey(Schema.Boolean),
    }),
    fresh: pagesOf("message", {
      belongs: (page: { threadId: ThreadId }, message) => message.threadId === page.threadId,
      order: messageOrder,
    }),
  }),
);
