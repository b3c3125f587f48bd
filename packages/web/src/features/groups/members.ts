import { type Bot, botName, type Language, type Room, roomName } from "@dsh-crew/domain";
import { useLanguage } from "../../ui/language.ts";
import { useMembers } from "../rooms/useRooms.ts";

export const useRoomName = (room: Room): string => roomName(room, useMembers(room), useLanguage());

export const listNames = (bots: ReadonlyArray<Bot>, language: Language): string =>
  bots.map((bot) => botName(bot, language)).join(language === "zh" ? "、" : ", ");
