import {
  type Catalogue,
  type CatalogueModel,
  isSameModel,
  type ModelRoute,
} from "@dsh-crew/domain";

/** The names that the host shows for a route's model and provider, or their ids once they are gone. */
export const labelOf = (
  route: ModelRoute,
  catalogue: Catalogue | undefined,
): Pick<CatalogueModel, "name" | "providerName"> => {
  const models = catalogue?.models ?? [];
  return {
    name: models.find((model) => isSameModel(model, route))?.name ?? route.model,
    providerName:
      models.find(({ provider }) => provider === route.provider)?.providerName ?? route.provider,
  };
};
