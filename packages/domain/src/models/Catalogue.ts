import { Schema } from "effect";
import { Problem } from "../chat/Problem.ts";
import { ModelRoute } from "./ModelRoute.ts";

export const CatalogueModel = Schema.Struct({
  provider: Schema.String,
  providerName: Schema.String,
  model: Schema.String,
  name: Schema.String,
  /** False while its provider lacks an API key. */
  ready: Schema.Boolean,
  /** The reasoning efforts that it offers, if any. */
  efforts: Schema.Array(Schema.Struct({ id: Schema.String, name: Schema.String })),
});
export type CatalogueModel = typeof CatalogueModel.Type;

export const Catalogue = Schema.Struct({
  models: Schema.Array(CatalogueModel),
  /** What a bot without routes uses. Absent when no model is ready. */
  defaultRoute: Schema.optionalKey(ModelRoute),
});
export type Catalogue = typeof Catalogue.Type;

/** A model to add to the host's own settings. The key is write-only. */
export const NewModel = Schema.TaggedUnion({
  DeepSeek: { key: Schema.String },
  OpenAiCompatible: { url: Schema.String, model: Schema.String, key: Schema.String },
});
export type NewModel = typeof NewModel.Type;

/** The result of one small real request. No `problem` means that the model answered. */
export const ModelCheck = Schema.Struct({
  route: ModelRoute,
  millis: Schema.Int,
  problem: Schema.optionalKey(Problem),
  /** It answered, but only once it was offered no tools. */
  chatOnly: Schema.optionalKey(Schema.Boolean),
});
export type ModelCheck = typeof ModelCheck.Type;
