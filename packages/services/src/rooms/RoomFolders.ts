import { type CrewError, nameKey, type RoomId } from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import { workingFolder } from "../bots/workingFolder.ts";
import { Paths } from "../Paths.ts";
import { type Read, Store } from "../store/Store.ts";
import { groupRoom } from "./groupRoom.ts";
import { fileNamesIn, readSharedFiles, type SharedFile } from "./sharedFiles.ts";
import { sharedFolderPath } from "./sharedFolderPath.ts";

export interface RoomFolder {
  readonly path: string;
  readonly files: ReadonlyArray<SharedFile>;
}

/** The folder that a room's members share. Paths belong to this device, not to the room's record. */
export class RoomFolders extends Context.Service<
  RoomFolders,
  {
    pathOf(roomId: RoomId): Read<string | undefined>;
    /** The folder with its top-level files, as they are now. */
    read(roomId: RoomId): Effect.Effect<RoomFolder | undefined, CrewError>;
    /** The first few top-level files whose names hold `query`, those that start with it first. */
    find(roomId: RoomId, query: string): Effect.Effect<ReadonlyArray<string>, CrewError>;
    /** With `null`, each member goes back to its own folder. */
    choose(roomId: RoomId, path: string | null): Effect.Effect<void, CrewError>;
  }
>()("dsh-crew/rooms/RoomFolders") {
  static readonly layer: Layer.Layer<RoomFolders, never, Store | Paths> = Layer.effect(
    RoomFolders,
    Effect.suspend(() => make),
  );
}

const foundFiles = 20;

const make = Effect.gen(function* () {
  const store = yield* Store;
  const paths = yield* Paths;
  const { sql } = store;

  const pathOf = (roomId: RoomId): Read<string | undefined> => sharedFolderPath(store, roomId);

  // The path is checked on each use, as it may since have become a link to somewhere else.
  const read = Effect.fn("RoomFolders.read")(function* (roomId: RoomId) {
    const path = yield* pathOf(roomId);
    if (path === undefined) return undefined;
    return { path, files: yield* readSharedFiles(yield* workingFolder(path, paths.home)) };
  });

  const find = Effect.fn("RoomFolders.find")(function* (roomId: RoomId, query: string) {
    const path = yield* pathOf(roomId);
    const names =
      path === undefined ? [] : yield* fileNamesIn(yield* workingFolder(path, paths.home));
    const wanted = nameKey(query);
    return names
      .map((name) => ({ name, at: nameKey(name).indexOf(wanted) }))
      .filter(({ at }) => at >= 0)
      .toSorted((a, b) => Math.sign(a.at) - Math.sign(b.at))
      .slice(0, foundFiles)
      .map(({ name }) => name);
  });

  const choose = Effect.fn("RoomFolders.choose")(function* (roomId: RoomId, typed: string | null) {
    const path = typed === null ? null : yield* workingFolder(typed, paths.home);
    const statement =
      path === null
        ? sql`DELETE FROM room_folders WHERE room_id = ${roomId}`
        : sql`INSERT OR REPLACE INTO room_folders VALUES (${roomId}, ${path})`;
    yield* store.write(Effect.andThen(groupRoom(store, roomId), store.execute(statement)));
  });

  return RoomFolders.of({ pathOf, read, find, choose });
});
