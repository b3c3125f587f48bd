import { Schema } from "effect";
import type { Language } from "../language.ts";

export const DelegationPart = Schema.Union([
  Schema.Struct({ type: Schema.Literal("task"), text: Schema.String }),
  Schema.Struct({ type: Schema.Literal("taskReport"), text: Schema.String }),
]);
export type DelegationPart = typeof DelegationPart.Type;

export const delegationPartText = (part: DelegationPart, _language: Language): string => part.text;
