import { Message, MessageId, RunId, ThreadId } from "@dsh-crew/domain";
import { Schema } from "effect";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";

export const MessagesRpc = RpcGroup.make(
  defineRpc("runs.send", {
    payload: { threadId: ThreadId, text: Schema.String, id: Schema.optionalKey(MessageId) },
    success: Schema.Struct({ message: Message, runId: RunId }),
  }),
);
