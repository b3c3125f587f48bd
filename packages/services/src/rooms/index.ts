import { Layer } from "effect";
import { Memos } from "./Memos.ts";
import { RoomFolders } from "./RoomFolders.ts";
import { Rooms } from "./Rooms.ts";

export * from "./Memos.ts";
export * from "./RoomFolders.ts";
export * from "./Rooms.ts";

export const roomsLayer = Layer.mergeAll(Rooms.layer, RoomFolders.layer, Memos.layer);
