import {
  Answers,
  ApprovalDecision,
  CrewError,
  FeedEvent,
  Message,
  MessageCursor,
  MessageId,
  messageOrder,
  RoomId,
  Run,
  RunId,
  Step,
  Thread,
  ThreadId,
  ThreadOverview,
  Turn,
  TurnId,
} from "@dsh-crew/domain";
import { Schema } from "effect";
import { Rpc, RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";
import { computedFrom, listOf, pagesOf } from "./freshness.ts";

export const ChatRpc = RpcGroup.make(
  Rpc.make("feed.follow", {
    payload: { since: Schema.optionalKey(Schema.Natural) },
    success: FeedEvent,
    error: CrewError,
    stream: true,
  }),

  defineRpc("threads.list", { success: Schema.Array(ThreadOverview), fresh: listOf("overview") }),
  defineRpc("threads.create", { payload: { roomId: RoomId }, success: Thread }),

  defineRpc("messages.page", {
    payload: {
      threadId: ThreadId,
      before: Schema.optionalKey(MessageCursor),
      limit: Schema.optionalKey(Schema.Int.check(Schema.isGreaterThan(0))),
    },
    success: Schema.Struct({ items: Schema.Array(Message), hasMore: Schema.Boolean }),
    fresh: pagesOf("message", {
      belongs: (page: { threadId: ThreadId }, message) => message.threadId === page.threadId,
      order: messageOrder,
    }),
  }),

  defineRpc("runs.send", {
    payload: { threadId: ThreadId, text: Schema.String, id: Schema.optionalKey(MessageId) },
    success: Schema.Struct({ message: Message, runId: RunId }),
  }),
  defineRpc("runs.stop", { payload: { threadId: ThreadId } }),
  defineRpc("runs.retry", { payload: { messageId: MessageId }, success: Run }),
  defineRpc("runs.wait", {
    payload: { id: RunId },
    success: Schema.Struct({ run: Run, messages: Schema.Array(Message) }),
  }),

  defineRpc("turns.receipt", {
    payload: { id: TurnId },
    success: Schema.Struct({ turn: Turn, steps: Schema.Array(Step) }),
    fresh: computedFrom("turn", "step"),
  }),

  defineRpc("cards.decide", {
    payload: { messageId: MessageId, decision: ApprovalDecision },
    success: Message,
  }),
  defineRpc("cards.answer", {
    payload: { messageId: MessageId, answers: Schema.NullOr(Answers) },
    success: Message,
  }),
);
