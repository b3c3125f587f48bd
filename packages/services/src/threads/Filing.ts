import {
  checkLimit,
  type CrewError,
  newId,
  parseName,
  type Room,
  type RoomId,
  type RoomPlace,
  type Section,
  SectionId,
} from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import { type Read, Store } from "../store/Store.ts";

/** Where rooms stand in the chat list: their sections and pins. */
export class Filing extends Context.Service<
  Filing,
  {
    readonly rooms: Read<ReadonlyArray<Room>>;
    readonly sections: Read<ReadonlyArray<Section>>;
    place(roomId: RoomId, place: RoomPlace): Effect.Effect<Room, CrewError>;
    /** Makes a section, and moves these rooms into it. */
    createSection(name: string, roomIds?: ReadonlyArray<RoomId>): Effect.Effect<Section, CrewError>;
    renameSection(id: SectionId, name: string): Effect.Effect<Section, CrewError>;
    /** Its rooms stay, in no section. Gives their ids. */
    removeSection(id: SectionId): Effect.Effect<ReadonlyArray<RoomId>, CrewError>;
  }
>()("dsh-crew/threads/Filing") {
  static readonly layer: Layer.Layer<Filing, never, Store> = Layer.effect(
    Filing,
    Effect.suspend(() => make),
  );
}

const make = Effect.gen(function* () {
  const store = yield* Store;
  const { sql } = store;
  const sections = store.select("section", sql`ORDER BY id`);

  const place = Effect.fn("Filing.place")(function* (roomId: RoomId, changes: RoomPlace) {
    if (changes.sectionId) yield* store.get("section", changes.sectionId);
    const { sectionId, ...rest } = { ...(yield* store.get("room", roomId)), ...changes };
    const room = { ...rest, ...(sectionId && { sectionId }) };
    yield* store.put("room", room);
    return room;
  }, store.write);

  const save = Effect.fnUntraced(function* (id: SectionId, typed: string) {
    const taken = (yield* sections).filter((other) => other.id !== id).map(({ name }) => name);
    yield* checkLimit("sections", taken.length + 1);
    const section = { id, name: yield* parseName(typed, taken) };
    yield* store.put("section", section);
    return section;
  });

  const createSection = Effect.fn("Filing.createSection")(function* (
    name: string,
    roomIds: ReadonlyArray<RoomId> = [],
  ) {
    const section = yield* save(newId(SectionId), name);
    for (const roomId of roomIds) yield* place(roomId, { sectionId: section.id });
    return section;
  }, store.write);

  const removeSection = Effect.fn("Filing.removeSection")(function* (id: SectionId) {
    yield* store.get("section", id);
    const filed = yield* store.select("room", sql`WHERE data ->> 'sectionId' = ${id}`);
    for (const room of filed) yield* place(room.id, { sectionId: null });
    yield* store.remove("section", id);
    return filed.map((room) => room.id);
  }, store.write);

  return Filing.of({
    rooms: store.select("room", sql`ORDER BY id`),
    sections,
    place,
    createSection,
    renameSection: (id, name) =>
      store.write(Effect.andThen(store.get("section", id), save(id, name))),
    removeSection,
  });
});
