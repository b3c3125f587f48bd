import { Schema } from "effect";

const Temperature = Schema.Finite.check(Schema.isBetween({ minimum: 0, maximum: 2 }));

export const ModelRoute = Schema.Struct({
  provider: Schema.String,
  model: Schema.String,
  reasoningEffort: Schema.optionalKey(Schema.String),
  temperature: Schema.optionalKey(Temperature),
});
export type ModelRoute = typeof ModelRoute.Type;

/** The same for two routes exactly when they lead to one model, whatever their settings. */
export const modelKey = ({ provider, model }: ModelRoute): string =>
  JSON.stringify([provider, model]);

export const isSameModel = (a: ModelRoute, b: ModelRoute): boolean =>
  a.provider === b.provider && a.model === b.model;

/** A route to the model with the provider's own settings. */
export const plainRoute = ({ provider, model }: ModelRoute): ModelRoute => ({ provider, model });

/** Reads a typed temperature, with any usual decimal mark. Empty text leaves it to the provider. */
export const parseTemperature = (typed: string): Pick<ModelRoute, "temperature"> | undefined => {
  const plain = typed.normalize("NFKC").trim().replace(/[,。]/, ".");
  if (plain === "") return {};
  const temperature = /^[\d.]+$/.test(plain) ? Number(plain) : undefined;
  return Schema.is(Temperature)(temperature) ? { temperature } : undefined;
};
