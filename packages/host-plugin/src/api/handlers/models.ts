import { ModelsRpc } from "@dsh-crew/rpc";
import { Models } from "@dsh-crew/services";

export const modelsHandlers = ModelsRpc.toLayer(
  Models.useSync((models) =>
    ModelsRpc.of({
      "models.catalogue": () => models.catalogue,
      "models.check": ({ route }) => models.check(route),
      "models.add": ({ model }) => models.add(model),
    }),
  ),
);
