import {
  Attachment,
  Message,
  MessageId,
  Run,
  RunId,
  ThreadId,
  ThreadUsage,
} from "@dsh-crew/domain";
import { Schema } from "effect";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";
import { computedFrom } from "./freshness.ts";

export const MessagesRpc = RpcGroup.make(
  defineRpc("runs.send", {
    payload: {
      threadId: ThreadId,
      text: Schema.String,
      attachments: Schema.optionalKey(Schema.Array(Attachment)),
      quote: Schema.optionalKey(MessageId),
      replaces: Schema.optionalKey(MessageId),
      id: Schema.optionalKey(MessageId),
    },
    success: Schema.Struct({ message: Message, runId: RunId }),
  }),

  defineRpc("messages.withdraw", {
    payload: { id: MessageId },
    success: Schema.Struct({ message: Message, removedIds: Schema.Array(MessageId) }),
  }),
  defineRpc("messages.answerAgain", { payload: { id: MessageId }, success: Run }),
  defineRpc("messages.react", {
    payload: { id: MessageId, emoji: Schema.String, on: Schema.Boolean },
  }),
  defineRpc("messages.usage", {
    payload: { threadId: ThreadId },
    success: ThreadUsage,
    fresh: computedFrom("turn"),
  }),
);
