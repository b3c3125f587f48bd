import {
  GroupRoom,
  Memo,
  MemoEdit,
  NewRoom,
  RoomChanges,
  RoomId,
  Sharing,
  ThreadId,
} from "@dsh-crew/domain";
import { Schema } from "effect";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";
import { computedFrom } from "./freshness.ts";

export const RoomsRpc = RpcGroup.make(
  defineRpc("rooms.create", { payload: NewRoom.fields, success: GroupRoom }),
  defineRpc("rooms.update", { payload: { id: RoomId, changes: RoomChanges }, success: GroupRoom }),
  defineRpc("rooms.remove", { payload: { id: RoomId }, success: GroupRoom }),
  defineRpc("rooms.merge", { payload: { fromId: RoomId, intoId: RoomId }, success: GroupRoom }),

  defineRpc("rooms.folder", { payload: { id: RoomId }, success: Schema.NullOr(Schema.String) }),
  defineRpc("rooms.chooseFolder", { payload: { id: RoomId, path: Schema.NullOr(Schema.String) } }),
  /** The folder's top-level files, and whether members are given each. */
  defineRpc("rooms.sharing", {
    payload: { id: RoomId },
    success: Schema.Array(Schema.Struct({ name: Schema.String, sharing: Sharing })),
  }),
  /** The first few names in the room's folder that hold `query`. */
  defineRpc("rooms.files", {
    payload: { id: RoomId, query: Schema.String },
    success: Schema.Array(Schema.String),
  }),

  defineRpc("memo.get", {
    payload: { threadId: ThreadId },
    success: Memo,
    fresh: computedFrom("memo"),
  }),
  defineRpc("memo.edit", {
    payload: { threadId: ThreadId, edits: Schema.Array(MemoEdit) },
    success: Memo,
  }),
);
