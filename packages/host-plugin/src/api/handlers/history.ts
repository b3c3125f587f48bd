import { HistoryRpc } from "@dsh-crew/rpc";
import { Messages } from "@dsh-crew/services";
import { Effect } from "effect";

export const historyHandlers = HistoryRpc.toLayer(
  Effect.gen(function* () {
    const messages = yield* Messages;
    return HistoryRpc.of({
      "messages.page": (request) => messages.page(request),
    });
  }),
);
