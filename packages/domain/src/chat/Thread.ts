import { Schema, Struct } from "effect";
import { RoomId, RunId, ThreadId } from "../ids.ts";
import { Localized } from "../language.ts";
import { Author } from "./Message.ts";

export const Thread = Schema.Struct({
  id: ThreadId,
  roomId: RoomId,
  createdAt: Schema.Int,
  title: Schema.optionalKey(Schema.String),
  /** One line on what the thread is about now. */
  topic: Schema.optionalKey(Schema.String),
  /** What the user has set is never changed for them. */
  titleEdited: Schema.optionalKey(Schema.Boolean),
  topicEdited: Schema.optionalKey(Schema.Boolean),
});
export type Thread = typeof Thread.Type;

/** A field left out keeps its value. A blank one is handed back to automatic naming. */
export const ThreadChanges = Thread.mapFields(Struct.pick(["title", "topic"]));
export type ThreadChanges = typeof ThreadChanges.Type;

/** A thread's unread turns are counted no further than this. */
export const unreadCap = 100;

/** A thread with what a list shows of it. Computed on request, never stored. */
export const ThreadOverview = Schema.Struct({
  ...Thread.fields,
  state: Schema.Literals(["idle", "working", "waiting", "failed"]),
  /** The run under way, if any. */
  runId: Schema.optionalKey(RunId),
  /** When the last message was written, or else the thread was made. */
  activeAt: Schema.Int,
  /** The turns that have ended since the user last looked. Absent when there are none. */
  unread: Schema.optionalKey(Schema.Int),
  lastLine: Schema.optionalKey(Schema.Struct({ author: Author, text: Localized })),
});
export type ThreadOverview = typeof ThreadOverview.Type;
