import { Schema } from "effect";

/** One plugin-wide choice. Its id is its key, and whoever reads it knows the value's schema. */
export const Setting = Schema.Struct({ id: Schema.String, value: Schema.Json });
export type Setting = typeof Setting.Type;

/** The key of a capability's switch. A capability is on unless its setting is `false`. */
export const switchKey = (capabilityId: string): string => `capability.${capabilityId}`;

/** A value that is missing, or that `schema` does not accept, reads as `fallback`. */
export const readSetting = <Value>(
  setting: Setting | undefined,
  schema: Schema.Codec<Value, unknown>,
  fallback: Value,
): Value => (setting && Schema.is(schema)(setting.value) ? setting.value : fallback);
