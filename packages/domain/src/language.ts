import { Schema } from "effect";

/** One text in every language that the product speaks. */
export const Localized = Schema.Struct({ en: Schema.String, zh: Schema.String });
export type Localized = typeof Localized.Type;

export type Language = keyof Localized;
