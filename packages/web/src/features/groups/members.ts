import { type Bot, botName, type Language, type Room, roomName } from "@dsh-crew/domain";
import { useRpc } from "../../data/hooks.ts";
import { useLanguage } from "../../ui/language.ts";

/** In the room's order. */
export const useMembers = ({ botIds }: Room): ReadonlyArray<Bot> =>
  useRpc(
    "bots.list",
    {},
    { select: (bots) => botIds.flatMap((id) => bots.find((bot) => bot.id === id) ?? []) },
  ).data ?? [];

export const useRoomName = (room: Room): string => roomName(room, useMembers(room), useLanguage());

export const listNames = (bots: ReadonlyArray<Bot>, language: Language): string =>
  bots.map((bot) => botName(bot, language)).join(language === "zh" ? "、" : ", ");
