import { botNames, nameKey, roomNames, type Section, type ThreadOverview } from "@dsh-crew/domain";
import type { Chat } from "../useChats.ts";

export interface ChatGroup {
  /** `chief`, `pinned`, `rest`, or a section's id. */
  readonly id: string;
  readonly section?: Section;
  readonly chats: ReadonlyArray<Chat>;
}

const byName = new Intl.Collator("zh", { numeric: true });

export const inNameOrder = (sections: ReadonlyArray<Section>): ReadonlyArray<Section> =>
  sections.toSorted((a, b) => byName.compare(a.name, b.name));

/** The list from top to bottom: the chief, pinned chats, each section (even if empty), the rest. */
export const arrange = (
  chats: ReadonlyArray<Chat>,
  sections: ReadonlyArray<Section>,
): ReadonlyArray<ChatGroup> => {
  const known = new Set(sections.map(({ id }) => id));
  const byGroup = Map.groupBy(chats, ({ bot, room }): string => {
    if (bot?.chief) return "chief";
    if (room.pinned) return "pinned";
    return room.sectionId && known.has(room.sectionId) ? room.sectionId : "rest";
  });
  const groupOf = (id: string): ChatGroup => ({ id, chats: byGroup.get(id) ?? [] });
  return [
    groupOf("chief"),
    groupOf("pinned"),
    ...inNameOrder(sections).map((section) => ({ ...groupOf(section.id), section })),
    groupOf("rest"),
  ].filter((group) => group.section ?? group.chats.length > 0);
};

const holds = (texts: ReadonlyArray<string | undefined>, key: string): boolean =>
  texts.some((text) => text !== undefined && nameKey(text).includes(key));

/** Matches titles and topics, whatever their case or width. A blank filter keeps every thread. */
export const filterThreads = (
  threads: ReadonlyArray<ThreadOverview>,
  filter: string,
): ReadonlyArray<ThreadOverview> => {
  const key = nameKey(filter);
  return key === "" ? threads : threads.filter(({ title, topic }) => holds([title, topic], key));
};

/** What a chat is found by: a bot's names and role, or a group's name and its members' names. */
export const labelsOf = ({ room, bot, members }: Chat): ReadonlyArray<string> =>
  bot ? [...botNames(bot), bot.role] : [...roomNames(room), ...members.flatMap(botNames)];

export interface ChatMatch {
  readonly chat: Chat;
  /** The thread that matched, when the chat's own name and role did not. */
  readonly thread?: ThreadOverview;
}

const rankOf = ({ chat, thread }: ChatMatch): number => (thread ? 2 : Number(!chat.bot));

/** Bots found by name or role, then groups, then chats found by one of their threads. */
export const filterChats = (
  chats: ReadonlyArray<Chat>,
  filter: string,
): ReadonlyArray<ChatMatch> => {
  const key = nameKey(filter);
  return chats
    .flatMap((chat): Array<ChatMatch> => {
      if (holds(labelsOf(chat), key)) return [{ chat }];
      const [thread] = filterThreads(chat.threads, filter);
      return thread ? [{ chat, thread }] : [];
    })
    .toSorted((a, b) => rankOf(a) - rankOf(b));
};
