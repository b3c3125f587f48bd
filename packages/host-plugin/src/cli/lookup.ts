import {
  type Bot,
  botNames,
  type Message,
  messageText,
  nameKey,
  NotFound,
  privateRoomId,
  type SearchHit,
  type ThreadOverview,
} from "@dsh-crew/domain";
import { CrewClient } from "@dsh-crew/rpc";
import { Effect } from "effect";
import { CommandFailed } from "./errors.ts";

/** The bot with this id or name. */
export const findBot = Effect.fnUntraced(function* (reference: string) {
  const bots = yield* (yield* CrewClient)["bots.list"]({});
  const isNamed = (bot: Bot): boolean => botNames(bot).map(nameKey).includes(nameKey(reference));
  const [bot, ...others] = bots.filter((known) => known.id === reference || isNamed(known));
  if (!bot) return yield* new NotFound({ kind: "bot", name: reference });
  if (others.length === 0) return bot;
  const ids = [bot, ...others].map(({ id }) => id).join(", ");
  return yield* new CommandFailed({ message: `Several bots have that name. Use an id: ${ids}` });
});

/** The threads of a bot's private room, the most recently active last. */
export const threadsOf = Effect.fnUntraced(function* (bot: Bot) {
  const threads = yield* (yield* CrewClient)["threads.list"]({});
  // The thread that came with the bot, if never used, gives way to imported ones, however old.
  const activeAt = (thread: ThreadOverview): number =>
    !thread.lastLine && thread.createdAt === bot.createdAt ? 0 : thread.activeAt;
  return threads
    .filter((thread) => thread.roomId === privateRoomId(bot.id))
    .toSorted((a, b) => activeAt(a) - activeAt(b));
});

export interface PlainMessage {
  readonly id: string;
  /** A bot's name, `user` or `system`. */
  readonly author: string;
  readonly text: string;
  /** An ISO 8601 instant. */
  readonly time: string;
  /** Its id in the transcript that it was imported from. */
  readonly sourceId?: string;
}

/** Messages as scripts get them. Those that hold nothing but reasoning are left out. */
export const toPlainMessages = Effect.fnUntraced(function* (
  messages: ReadonlyArray<Message | SearchHit>,
) {
  const bots = yield* (yield* CrewClient)["bots.list"]({});
  const names = new Map(bots.map((bot) => [bot.id, bot.name]));
  const nameOf = (author: Message["author"]): string => {
    if (author.kind === "bot") return names.get(author.botId) ?? author.botId;
    return author.kind === "guest" ? author.name : author.kind;
  };
  return messages
    .map((message): PlainMessage => ({
      id: message.id,
      author: nameOf(message.author),
      text: "parts" in message ? messageText(message) : message.text,
      time: new Date(message.time).toISOString(),
      ...(message.sourceId !== undefined && { sourceId: message.sourceId }),
    }))
    .filter((message) => message.text !== "");
});
