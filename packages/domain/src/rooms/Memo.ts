import { Schema } from "effect";
import { ThreadId, TurnId } from "../ids.ts";

export const PointStatus = Schema.Literals(["decided", "rejected", "open"]);
export type PointStatus = typeof PointStatus.Type;

export const MemoPoint = Schema.Struct({
  /** What members call it by. A number is never used twice in one memo. */
  number: Schema.Int,
  status: PointStatus,
  text: Schema.String,
  /** The turn that wrote the text. Absent if the user did. */
  turnId: Schema.optionalKey(TurnId),
});
export type MemoPoint = typeof MemoPoint.Type;

/** What a thread has settled and left open. It shares the thread's id. */
export const Memo = Schema.Struct({
  id: ThreadId,
  points: Schema.Array(MemoPoint),
  lastNumber: Schema.Int,
});
export type Memo = typeof Memo.Type;

/** Without a `number` it adds a point. With one, a `text` left out keeps its value. */
export const MemoEdit = Schema.Struct({
  number: Schema.optionalKey(Schema.Int),
  status: Schema.Literals([...PointStatus.literals, "remove"]),
  text: Schema.optionalKey(Schema.String),
});
export type MemoEdit = typeof MemoEdit.Type;
