import {
  BackgroundDay,
  Room,
  RoomId,
  RoomPlace,
  Section,
  SectionId,
  Thread,
  ThreadChanges,
  ThreadId,
  ThreadOverview,
} from "@dsh-crew/domain";
import { Schema } from "effect";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";
import { listOf } from "./freshness.ts";

export const ThreadsRpc = RpcGroup.make(
  defineRpc("threads.list", { success: Schema.Array(ThreadOverview), fresh: listOf("overview") }),
  defineRpc("threads.create", { payload: { roomId: RoomId }, success: Thread }),
  defineRpc("threads.update", {
    payload: { id: ThreadId, changes: ThreadChanges },
    success: Thread,
  }),
  defineRpc("threads.remove", { payload: { id: ThreadId } }),
  /** Gives the empty thread that takes its place. */
  defineRpc("threads.clear", { payload: { id: ThreadId }, success: Thread }),
  defineRpc("threads.markRead", { payload: { id: ThreadId } }),

  defineRpc("rooms.list", { success: Schema.Array(Room), fresh: listOf("room") }),
  defineRpc("rooms.place", { payload: { id: RoomId, place: RoomPlace }, success: Room }),

  defineRpc("sections.list", { success: Schema.Array(Section), fresh: listOf("section") }),
  defineRpc("sections.create", {
    payload: { name: Schema.String, roomIds: Schema.optionalKey(Schema.Array(RoomId)) },
    success: Section,
  }),
  defineRpc("sections.rename", {
    payload: { id: SectionId, name: Schema.String },
    success: Section,
  }),
  /** Gives the rooms that were in it. */
  defineRpc("sections.remove", { payload: { id: SectionId }, success: Schema.Array(RoomId) }),

  defineRpc("background.today", { success: BackgroundDay }),
);
