import { TiersRpc } from "@dsh-crew/rpc";
import { ApprovalRules, Cards, Flags } from "@dsh-crew/services";
import { Effect } from "effect";

export const tiersHandlers = TiersRpc.toLayer(
  Effect.gen(function* () {
    const cards = yield* Cards;
    const flags = yield* Flags;
    const rules = yield* ApprovalRules;
    return TiersRpc.of({
      "cards.decide": ({ messageId, decision }) => cards.decide(messageId, decision),
      "cards.answer": ({ messageId, answers }) => cards.answer(messageId, answers),
      "cards.open": ({ threadId }) => flags.withPendingCards(threadId),
      "flags.settle": flags.settle,
      "rules.list": ({ botId }) => rules.list(botId),
      "rules.revoke": ({ id }) => rules.revoke(id),
    });
  }),
);
