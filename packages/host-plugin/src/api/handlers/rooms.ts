import { RoomsRpc } from "@dsh-crew/rpc";
import { Memos, RoomFolders, Rooms } from "@dsh-crew/services";
import { Effect, Struct } from "effect";

export const roomsHandlers = RoomsRpc.toLayer(
  Effect.gen(function* () {
    const rooms = yield* Rooms;
    const folders = yield* RoomFolders;
    const memos = yield* Memos;
    return RoomsRpc.of({
      "rooms.create": (room) => rooms.create(room),
      "rooms.update": ({ id, changes }) => rooms.update(id, changes),
      "rooms.remove": ({ id }) => rooms.remove(id),
      "rooms.merge": ({ fromId, intoId }) => rooms.merge(fromId, intoId),
      "rooms.folder": ({ id }) => Effect.map(folders.pathOf(id), (path) => path ?? null),
      "rooms.chooseFolder": ({ id, path }) => folders.choose(id, path),
      "rooms.sharing": ({ id }) =>
        Effect.map(folders.read(id), (folder) =>
          (folder?.files ?? []).map((file) => Struct.omit(file, ["text"])),
        ),
      "rooms.files": ({ id, query }) => folders.find(id, query),
      "memo.get": ({ threadId }) => memos.get(threadId),
      "memo.edit": ({ threadId, edits }) => memos.edit(threadId, edits),
    });
  }),
);
