import { Schema } from "effect";

export const ModelRoute = Schema.Struct({
  provider: Schema.String,
  model: Schema.String,
  reasoningEffort: Schema.optionalKey(Schema.String),
  temperature: Schema.optionalKey(
    Schema.Finite.check(Schema.isBetween({ minimum: 0, maximum: 2 })),
  ),
});
export type ModelRoute = typeof ModelRoute.Type;
