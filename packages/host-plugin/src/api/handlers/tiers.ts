import { TiersRpc } from "@dsh-crew/rpc";
import { Cards } from "@dsh-crew/services";
import { Effect } from "effect";

export const tiersHandlers = TiersRpc.toLayer(
  Effect.gen(function* () {
    const cards = yield* Cards;
    return TiersRpc.of({
      "cards.decide": ({ messageId, decision }) => cards.decide(messageId, decision),
      "cards.answer": ({ messageId, answers }) => cards.answer(messageId, answers),
    });
  }),
);
