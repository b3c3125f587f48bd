import { RoomId, Thread, ThreadOverview } from "@dsh-crew/domain";
import { Schema } from "effect";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";
import { listOf } from "./freshness.ts";

export const ThreadsRpc = RpcGroup.make(
  defineRpc("threads.list", { success: Schema.Array(ThreadOverview), fresh: listOf("overview") }),
  defineRpc("threads.create", { payload: { roomId: RoomId }, success: Thread }),
);
