import {
  type Bot,
  botNames,
  clip,
  isDepartment,
  nameKey,
  Refused,
  type Room,
  roomName,
} from "@dsh-crew/domain";
import { Effect, Schema } from "effect";
import type { ToolDeclaration } from "../registries/Tools.ts";
import type { Read, Store } from "../store/Store.ts";

// The team as a model reads it, and names it.

export interface Team {
  readonly bots: ReadonlyArray<Bot>;
  /** Group rooms only. */
  readonly rooms: ReadonlyArray<Room>;
}

export const readTeam = (store: Store["Service"]): Read<Team> =>
  Effect.all({
    bots: store.select("bot", store.sql`ORDER BY id`),
    rooms: store.select("room", store.sql`WHERE data ->> 'group' IS NOT NULL ORDER BY id`),
  });

const longestRoster = 200;

const botLine = (bot: Bot): string => {
  const marks = [bot.chief && "chief", isDepartment(bot) && "department", bot.paused && "paused"];
  const tags = marks.filter(Boolean).map((mark) => ` (${mark})`);
  return `- ${bot.name}${tags.join("")}${bot.role && `: ${clip(bot.role, 100)}`}`;
};

const rosterText = ({ bots, rooms }: Team, query = ""): string => {
  const roomLine = (room: Room): string => {
    const members = bots.filter(({ id }) => room.botIds.includes(id)).map(({ name }) => name);
    return `- ${roomName(room, bots, "en")} (room): ${clip(members.join(", "), 100)}`;
  };
  const lines = [...bots.map(botLine), ...rooms.map(roomLine)].filter((line) =>
    nameKey(line).includes(nameKey(query)),
  );
  const more = lines.length - longestRoster;
  if (more > 0) lines.splice(longestRoster, more, `…and ${more} more. Search with list_team.`);
  return lines.join("\n") || "Nobody matches.";
};

/** Whether a name as a model writes it, perhaps after an @, is one of `names`. */
export const isCalled = (names: ReadonlyArray<string>, written: string): boolean => {
  const key = nameKey(written);
  return names.map(nameKey).some((name) => name === key || `@${name}` === key);
};

/** The one bot of that name. Failing that, the error gives the roster to choose from. */
export const botCalled = (team: Team, name: string): Effect.Effect<Bot, Refused> => {
  const [bot, twin] = team.bots.filter((one) => isCalled(botNames(one), name));
  if (bot && !twin) return Effect.succeed(bot);
  const quoted = JSON.stringify(clip(name, 100));
  const text = twin
    ? {
        en: `Several bots are called ${quoted}, so nothing was started. The user can rename one.`,
        zh: `有多个 Bot 叫 ${quoted}，任务没有派出。请先给其中一个改名。`,
      }
    : {
        en: `There is no bot called ${quoted} here, so nothing was started. Choose from:\n${rosterText(team)}`,
        zh: `这里没有叫 ${quoted} 的 Bot，任务没有派出。可选的有：\n${rosterText(team)}`,
      };
  return Effect.fail(new Refused({ reason: "unknownBot", text }));
};

export const listTeam = (
  store: Store["Service"],
): ToolDeclaration<{ readonly query?: string }> => ({
  name: "list_team",
  description: "List the user's bots and group rooms, or only those whose line holds `query`.",
  input: Schema.Struct({ query: Schema.optionalKey(Schema.String) }),
  handler: ({ query }) => Effect.map(readTeam(store), (team) => rosterText(team, query)),
});
