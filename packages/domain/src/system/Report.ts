import { Schema } from "effect";

export const Check = Schema.Struct({
  name: Schema.String,
  ok: Schema.Boolean,
  detail: Schema.String,
});
export type Check = typeof Check.Type;

/** What `doctor` found. A capability that is merely not set up is not a failure. */
export const Report = Schema.Struct({ ok: Schema.Boolean, checks: Schema.Array(Check) });
export type Report = typeof Report.Type;

export const reportOf = (checks: ReadonlyArray<Check>): Report => ({
  ok: checks.every((check) => check.ok),
  checks,
});
