import { Struct } from "effect";
import { avatarOf, type Bot, botName } from "../bots/Bot.ts";
import { BotId } from "../ids.ts";
import type { Language } from "../language.ts";
import { type GroupRoom, withMembers } from "../rooms/membership.ts";
import { type Team, type TeamBot, type TeamRoom, withBotIds } from "./Team.ts";

const packRoom = (room: GroupRoom, memberIds: ReadonlyArray<BotId>): TeamRoom => {
  const { botIds, group } = withMembers(room, memberIds);
  const { avatar } = group;
  return {
    ...Struct.pick(group, ["name", "leadId", "mutedIds", "policy", "lanes", "route"]),
    botIds,
    ...(avatar && !("photo" in avatar) && { avatar }),
  };
};

/** The chosen bots and all who work under them, with ids that say nothing of this store. */
export const packTeam = (
  everyone: ReadonlyArray<Bot>,
  chosenIds: ReadonlyArray<BotId>,
  language: Language,
  room?: GroupRoom,
): Team => {
  const byId = new Map(everyone.map((bot) => [bot.id, bot]));
  const present = (ids: ReadonlyArray<BotId> = []): Array<Bot> =>
    ids.flatMap((id) => byId.get(id) ?? []);

  // The loop also visits what it adds.
  const packed = new Set(present(chosenIds));
  for (const bot of packed) for (const under of present(bot.specialistIds)) packed.add(under);

  const order = Array.from(packed, ({ id }) => id);
  const idOf = (id: BotId): BotId => BotId.make(`bot-${order.indexOf(id) + 1}`);

  const packBot = (bot: Bot): TeamBot => {
    const avatar = avatarOf(bot);
    const specialistIds = present(bot.specialistIds).map(({ id }) => idOf(id));
    return {
      id: idOf(bot.id),
      name: botName(bot, language),
      ...Struct.pick(bot, ["role", "instructions", "tier", "routes"]),
      ...(!("photo" in avatar) && { avatar }),
      ...(specialistIds.length > 0 && { specialistIds }),
    };
  };

  const memberIds = present(chosenIds).map(({ id }) => id);
  return {
    bots: Array.from(packed, packBot),
    ...(room && { room: withBotIds(packRoom(room, memberIds), idOf) }),
  };
};
