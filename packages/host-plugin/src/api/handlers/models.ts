import { ModelsRpc } from "@dsh-crew/rpc";
import { assignRoutes, Balances, Models, UsageReports } from "@dsh-crew/services";
import { Effect } from "effect";

export const modelsHandlers = ModelsRpc.toLayer(
  Effect.gen(function* () {
    const models = yield* Models;
    const usage = yield* UsageReports;
    const balances = yield* Balances;
    return ModelsRpc.of({
      "models.catalogue": () => models.catalogue,
      "models.check": ({ route }) => models.check(route),
      "models.add": ({ model }) => models.add(model),
      "models.assign": ({ assignments }) => assignRoutes(assignments),
      "models.usage": (period) => usage.of(period),
      "models.balances": () => balances.list,
    });
  }),
);
