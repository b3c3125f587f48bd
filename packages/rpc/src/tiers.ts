import { Answers, ApprovalDecision, Message, MessageId } from "@dsh-crew/domain";
import { Schema } from "effect";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";

export const TiersRpc = RpcGroup.make(
  defineRpc("cards.decide", {
    payload: { messageId: MessageId, decision: ApprovalDecision },
    success: Message,
  }),
  defineRpc("cards.answer", {
    payload: { messageId: MessageId, answers: Schema.NullOr(Answers) },
    success: Message,
  }),
);
