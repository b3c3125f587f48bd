import { type Bot, botName, botNames } from "../bots/Bot.ts";
import type { Author } from "../chat/Message.ts";
import type { Language } from "../language.ts";
import { nameKey } from "../names.ts";

/** Who a transcript's speaker is, in a chat with `bot`. */
export const authorFor = (speaker: string, bot: Bot): Author => {
  const key = nameKey(speaker);
  if (key === "user") return { kind: "user" };
  const isBot = key === "assistant" || botNames(bot).map(nameKey).includes(key);
  return isBot ? { kind: "bot", botId: bot.id } : { kind: "guest", name: speaker };
};

const labels = {
  user: { en: "You", zh: "我" },
  system: { en: "System", zh: "系统" },
  bot: { en: "Deleted bot", zh: "已删除的 Bot" },
};

/** An author's name, as the user reads it. */
export const speakerName = (
  author: Author,
  bots: ReadonlyArray<Bot>,
  language: Language,
): string => {
  if (author.kind === "guest") return author.name;
  const bot = author.kind === "bot" && bots.find(({ id }) => id === author.botId);
  return bot ? botName(bot, language) : labels[author.kind][language];
};
