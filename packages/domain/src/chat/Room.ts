import { Schema } from "effect";
import { BotId, RoomId } from "../ids.ts";
import { Group } from "../team/Group.ts";
import { SectionId } from "../threads/Section.ts";

/** Some bots to talk with. A private chat is a room of one, and goes by its bot's name. */
export const Room = Schema.Struct({
  id: RoomId,
  botIds: Schema.Array(BotId),
  /** Absent in a private chat. */
  group: Schema.optionalKey(Group),
  createdAt: Schema.Int,
  pinned: Schema.optionalKey(Schema.Boolean),
  sectionId: Schema.optionalKey(SectionId),
});
export type Room = typeof Room.Type;

/** Where a room stands in the chat list. A field left out keeps its value; `null` is no section. */
export const RoomPlace = Schema.Struct({
  pinned: Schema.optionalKey(Schema.Boolean),
  sectionId: Schema.optionalKey(Schema.NullOr(SectionId)),
});
export type RoomPlace = typeof RoomPlace.Type;
