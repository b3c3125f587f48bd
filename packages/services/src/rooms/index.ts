import { Layer } from "effect";
import { whileSwitchedOn } from "../settings/whileSwitchedOn.ts";
import { folderNotesLayer } from "./folderNotes.ts";
import { Handouts } from "./Handouts.ts";
import { Memos } from "./Memos.ts";
import { memoToolLayer } from "./memoTool.ts";
import { RoomFolders } from "./RoomFolders.ts";
import { Rooms } from "./Rooms.ts";
import { teamRoomLayer } from "./teamRoom.ts";

export * from "./Memos.ts";
export * from "./RoomFolders.ts";
export * from "./Rooms.ts";

const notesLayer = whileSwitchedOn("team", Layer.mergeAll(folderNotesLayer, memoToolLayer));

export const roomsLayer = Layer.mergeAll(Rooms.layer, teamRoomLayer, notesLayer).pipe(
  Layer.provide(Handouts.layer),
  Layer.provideMerge(Layer.mergeAll(RoomFolders.layer, Memos.layer)),
);
