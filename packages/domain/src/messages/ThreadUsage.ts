import { Schema } from "effect";
import { Usage } from "../chat/Turn.ts";

/** What a thread has cost so far. Answers that were withdrawn or retried still count. */
export const ThreadUsage = Schema.Struct({
  ...Usage.fields,
  /** How fast the latest answer was written, waits and tools aside. */
  tokensPerSecond: Schema.optionalKey(Schema.Finite),
});
export type ThreadUsage = typeof ThreadUsage.Type;
