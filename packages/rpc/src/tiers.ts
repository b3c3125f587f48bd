import {
  Answers,
  ApprovalDecision,
  ApprovalRule,
  BotId,
  FlagOutcome,
  Message,
  MessageId,
  RuleId,
  ThreadId,
} from "@dsh-crew/domain";
import { Schema } from "effect";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";
import { computedFrom } from "./freshness.ts";

export const TiersRpc = RpcGroup.make(
  defineRpc("cards.decide", {
    payload: { messageId: MessageId, decision: ApprovalDecision },
    success: Message,
  }),
  defineRpc("cards.answer", {
    payload: { messageId: MessageId, answers: Schema.NullOr(Answers) },
    success: Message,
  }),
  defineRpc("cards.open", {
    payload: { threadId: ThreadId },
    success: Schema.Array(Message),
    fresh: computedFrom("message"),
  }),
  defineRpc("flags.settle", {
    payload: {
      messageId: MessageId,
      outcome: FlagOutcome,
      reply: Schema.optionalKey(Schema.String),
    },
    success: Message,
  }),
  defineRpc("rules.list", {
    payload: { botId: BotId },
    success: Schema.Array(ApprovalRule),
    // A rule is made by a decision on a card.
    fresh: computedFrom("message"),
  }),
  defineRpc("rules.revoke", { payload: { id: RuleId } }),
);
