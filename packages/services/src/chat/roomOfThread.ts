import type { NotFound, Room, StoreFailure, ThreadId } from "@dsh-crew/domain";
import { Effect } from "effect";
import type { Store } from "../store/Store.ts";

export const roomOfThread = (
  store: Store["Service"],
  threadId: ThreadId,
): Effect.Effect<Room, NotFound | StoreFailure> =>
  Effect.flatMap(store.get("thread", threadId), ({ roomId }) => store.get("room", roomId));
