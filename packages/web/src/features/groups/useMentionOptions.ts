import { absenceOf, type Bot, botNames, nameKey, type Room } from "@dsh-crew/domain";
import { keepPreviousData } from "@tanstack/react-query";
import { useRpc } from "../../data/hooks.ts";
import { useText } from "../../ui/language.ts";
import { botTagline, useBotName } from "../bots/useBots.ts";
import { useMembers } from "../rooms/useRooms.ts";
import { asCode } from "./mentionText.ts";

const text = {
  all: { en: "all", zh: "所有人" },
  allHint: { en: "Every member answers", zh: "每位成员都会回复" },
  file: { en: "File", zh: "文件" },
  paused: { en: "Paused", zh: "已暂停" },
  muted: { en: "Muted", zh: "已禁言" },
};

export interface MentionOption {
  readonly key: string;
  readonly picture: Bot | "everyone" | "file";
  readonly label: string;
  readonly hint: string;
  /** What takes the place of the `@` and the query. */
  readonly insert: string;
}

/** Members, then everyone, then files of the room's folder. None without a query. */
export const useMentionOptions = (
  room: Room,
  query: string | undefined,
): ReadonlyArray<MentionOption> => {
  const t = useText();
  const nameOf = useBotName();
  const bots = useMembers(room);
  const { data: files = [] } = useRpc(
    "rooms.files",
    { id: room.id, query: query ?? "" },
    // The folder changes outside the feed, so nothing is cached.
    { enabled: query !== undefined, staleTime: 0, gcTime: 0, placeholderData: keepPreviousData },
  );
  if (query === undefined) return [];

  const key = nameKey(query);
  const holds = (name: string): boolean => nameKey(name).includes(key);
  const begins = (name: string): boolean => nameKey(name).startsWith(key);
  const member = (bot: Bot): MentionOption => {
    const why = absenceOf({ room, bots }, bot.id)?.why;
    return {
      key: bot.id,
      picture: bot,
      label: nameOf(bot),
      hint: t(why === "paused" || why === "muted" ? text[why] : botTagline(bot)),
      insert: `@${nameOf(bot)}`,
    };
  };
  const file = (name: string): MentionOption => ({
    key: `file ${name}`,
    picture: "file",
    label: name,
    hint: t(text.file),
    insert: asCode(name),
  });
  const everyone: MentionOption = {
    key: "everyone",
    picture: "everyone",
    label: t(text.all),
    hint: t(text.allHint),
    insert: `@${t(text.all)}`,
  };

  const closest = bots.filter((bot) => botNames(bot).some(begins));
  const others = bots.filter((bot) => !closest.includes(bot) && botNames(bot).some(holds));
  const offersEveryone = bots.length > 1 && Object.values(text.all).some(begins);
  return [
    ...closest.map(member),
    ...(offersEveryone ? [everyone] : []),
    ...others.map(member),
    ...files.filter(holds).map(file),
  ];
};
