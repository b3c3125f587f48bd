import { HistoryRpc } from "@dsh-crew/rpc";
import { History, Imports, Messages } from "@dsh-crew/services";
import { Effect } from "effect";

export const historyHandlers = HistoryRpc.toLayer(
  Effect.gen(function* () {
    const messages = yield* Messages;
    const history = yield* History;
    const imports = yield* Imports;
    return HistoryRpc.of({
      "messages.page": (request) => messages.page(request),
      "history.search": (request) => history.search(request),
      "history.count": (request) => history.count(request),
      "history.stage": ({ lines, importId }) =>
        Effect.map(imports.stage(lines, importId), (id) => ({ importId: id })),
      "history.import": ({ importId, bot }) =>
        Effect.map(imports.commit(importId, bot), (imported) => ({ imported })),
    });
  }),
);
