import { Refused } from "../errors.ts";
import type { BotId } from "../ids.ts";
import { type Bot, botName } from "./Bot.ts";

/** How many specialists one department may have. */
export const maxSpecialists = 100;

/** How many departments a chain may pass through, each a specialist of the one before. */
export const maxDepartmentLevels = 3;

export const isDepartment = (bot: Pick<Bot, "specialistIds">): boolean =>
  Boolean(bot.specialistIds?.length);

/** With no specialists left, it is an ordinary bot again. */
export const withSpecialists = (
  { specialistIds: _former, ...bot }: Bot,
  ids: ReadonlyArray<BotId>,
): Bot => ({ ...bot, ...(ids.length > 0 && { specialistIds: [...new Set(ids)] }) });

type Level = ReadonlySet<BotId>;

/** `first`, then each level that `next` leads to. Stops past the limit, whatever is stored. */
const levelsFrom = (first: Level, next: (level: Level) => Array<BotId>): Array<Level> => {
  const levels: Array<Level> = [];
  let level = first;
  while (level.size > 0 && levels.length <= maxDepartmentLevels) {
    levels.push(level);
    level = new Set(next(level));
  }
  return levels;
};

const refusals = {
  self: new Refused({
    reason: "self",
    text: { en: "A bot cannot be its own specialist.", zh: "Bot 不能成为自己的专员。" },
  }),
  full: new Refused({
    reason: "specialists",
    text: {
      en: `A department can have at most ${maxSpecialists} specialists. Split it in two.`,
      zh: `一个部门最多 ${maxSpecialists} 位专员，请拆分成多个部门。`,
    },
  }),
  deep: new Refused({
    reason: "nesting",
    text: {
      en: `Departments can be nested at most ${maxDepartmentLevels} deep. Add it higher up.`,
      zh: `部门最多嵌套 ${maxDepartmentLevels} 层，请把它加到更上层的部门。`,
    },
  }),
  cycle: (head: Bot, superior: Bot): Refused =>
    new Refused({
      reason: "cycle",
      text: {
        en: `${botName(head, "en")} works under ${botName(superior, "en")}, so it cannot also be the other way round. Take it out of that department first.`,
        zh: `“${botName(head, "zh")}”已在“${botName(superior, "zh")}”之下，不能互为上下级。请先把它移出该部门。`,
      },
    }),
};

/**
 * Why `head` may not have these specialists, or nothing if it may. Only newcomers are judged, so
 * taking specialists away always works.
 */
export const specialistsRefusal = (
  team: ReadonlyArray<Bot>,
  head: Bot,
  specialistIds: ReadonlyArray<BotId>,
): Refused | undefined => {
  const present = new Set(head.specialistIds);
  const newcomers = new Set(specialistIds.filter((id) => !present.has(id)));
  if (newcomers.size === 0) return undefined;
  if (newcomers.has(head.id)) return refusals.self;
  if (new Set(specialistIds).size > maxSpecialists) return refusals.full;

  const upwards = levelsFrom(new Set([head.id]), (level) =>
    team.filter((bot) => bot.specialistIds?.some((id) => level.has(id))).map(({ id }) => id),
  );
  const superior = team.find(({ id }) => newcomers.has(id) && upwards.some((up) => up.has(id)));
  if (superior) return refusals.cycle(head, superior);

  const downwards = levelsFrom(newcomers, (level) =>
    team.flatMap((bot) => (level.has(bot.id) ? (bot.specialistIds ?? []) : [])),
  );
  // The lowest level holds no departments.
  return upwards.length + downwards.length - 1 > maxDepartmentLevels ? refusals.deep : undefined;
};
