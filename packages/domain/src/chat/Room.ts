import { Schema } from "effect";
import { BotId, RoomId } from "../ids.ts";

/** Some bots to talk with. A private chat is a room of one, and goes by its bot's name. */
export const Room = Schema.Struct({
  id: RoomId,
  botIds: Schema.NonEmptyArray(BotId),
  createdAt: Schema.Int,
});
export type Room = typeof Room.Type;
