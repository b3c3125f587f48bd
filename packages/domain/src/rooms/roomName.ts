import { type Bot, botName } from "../bots/Bot.ts";
import type { Room } from "../chat/Room.ts";
import { RoomId, ThreadId } from "../ids.ts";
import type { Language, Localized } from "../language.ts";

export const teamRoomId = RoomId.make("00000000-0000-7000-8000-000000000003");
export const teamThreadId = ThreadId.make("00000000-0000-7000-8000-000000000004");

export const teamRoomName: Localized = { en: "Team room", zh: "团队大群" };

/** A private chat goes by its bot. The team room follows the reader's language until renamed. */
export const roomName = (room: Room, bots: ReadonlyArray<Bot>, language: Language): string => {
  if (!room.group) {
    const bot = bots.find(({ id }) => id === room.botIds[0]);
    return bot ? botName(bot, language) : "";
  }
  const { name } = room.group;
  return room.id === teamRoomId && name === teamRoomName.en ? teamRoomName[language] : name;
};

/** Every name that a group room goes by. A private chat has none of its own. */
export const roomNames = (room: Room): ReadonlyArray<string> =>
  room.group ? [...new Set([roomName(room, [], "en"), roomName(room, [], "zh")])] : [];
