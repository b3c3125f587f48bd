import { CrewError } from "@dsh-crew/domain";
import type { Schema } from "effect";
import { Rpc } from "effect/rpc";
import { Freshness, type FreshnessRule } from "./freshness.ts";

/** An RPC that fails with the crew's errors. A query says how its result stays `fresh`. */
export const defineRpc = <
  const Tag extends string,
  Payload extends Schema.Struct.Fields = Record<never, never>,
  Success extends Schema.Top = Schema.Void,
>(
  tag: Tag,
  shape: { readonly payload?: Payload; readonly success?: Success; readonly fresh?: FreshnessRule },
): Rpc.Rpc<Tag, Schema.Struct<Payload>, Success, typeof CrewError> => {
  const rpc = Rpc.make(tag, { payload: {}, ...shape, error: CrewError });
  return rpc.annotate(Freshness, shape.fresh ?? Freshness.defaultValue()) as never;
};
