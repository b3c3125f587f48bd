import type { RoomId } from "@dsh-crew/domain";
import { Effect } from "effect";
import type { Read, Store } from "../store/Store.ts";

/** The folder that was chosen for a room on this device, if any. */
export const sharedFolderPath = (
  store: Store["Service"],
  roomId: RoomId,
): Read<string | undefined> =>
  store
    .query(store.sql<{ path: string }>`SELECT path FROM room_folders WHERE room_id = ${roomId}`)
    .pipe(Effect.map(([row]) => row?.path));
