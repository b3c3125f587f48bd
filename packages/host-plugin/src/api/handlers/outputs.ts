import { OutputsRpc } from "@dsh-crew/rpc";
import { Outputs, Tasks } from "@dsh-crew/services";
import { Effect } from "effect";

export const outputsHandlers = OutputsRpc.toLayer(
  Effect.gen(function* () {
    const outputs = yield* Outputs;
    const tasks = yield* Tasks;
    return OutputsRpc.of({
      "outputs.page": (query) => outputs.page(query),
      "outputs.counts": (scope) => outputs.counts(scope),
      "outputs.get": ({ id }) => outputs.get(id),
      "outputs.ofTurn": ({ turnId }) => outputs.ofTurn(turnId),
      "outputs.forget": ({ id }) => outputs.forget(id),
      "tasks.page": (query) => tasks.page(query),
      "tasks.get": ({ id }) => tasks.get(id),
    });
  }),
);
