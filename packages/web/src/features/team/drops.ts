import { type Bot, isDepartment, type Localized, specialistsRefusal } from "@dsh-crew/domain";
import { openDialog } from "../../app/route.ts";
import { addSpecialist, file, joinGroup, nameOf } from "./changes.ts";
import type { Card, Shelf } from "./shelves.ts";

/** What letting go would do. Without `apply`, the hint says why it would do nothing. */
export interface Drop {
  readonly hint: Localized;
  readonly apply?: () => void;
}

const text = {
  join: ({ en, zh }: Localized): Localized => ({ en: `Join ${en}`, zh: `加入“${zh}”` }),
  already: ({ en, zh }: Localized): Localized => ({ en: `Already in ${en}`, zh: `已在“${zh}”中` }),
  appoint: ({ en, zh }: Localized): Localized => ({
    en: `Become a specialist of ${en}`,
    zh: `成为“${zh}”的专员`,
  }),
  pair: ({ en, zh }: Localized): Localized => ({ en: `Team up with ${en}`, zh: `与“${zh}”组队` }),
  file: (name: string): Localized => ({ en: `Move to ${name}`, zh: `移至“${name}”` }),
  unfile: { en: "Take out of its section", zh: "移出分组" },
  chiefStays: { en: "The chief stays out of sections", zh: "总管不归入任何分组" },
};

export const dropOnCard = (bots: ReadonlyArray<Bot>, bot: Bot, target: Card): Drop | undefined => {
  const name = nameOf(target);
  const { room, bot: other } = target;
  if (!other) {
    if (room.botIds.includes(bot.id)) return { hint: text.already(name) };
    return { hint: text.join(name), apply: () => joinGroup(bot, room) };
  }
  if (other.id === bot.id) return undefined;
  if (!isDepartment(other)) {
    const apply = (): void => openDialog("pair", { bot: bot.id, with: other.id });
    return { hint: text.pair(name), apply };
  }
  const { specialistIds = [] } = other;
  if (specialistIds.includes(bot.id)) return { hint: text.already(name) };
  const refusal = specialistsRefusal(bots, other, [...specialistIds, bot.id]);
  if (refusal) return { hint: refusal.text };
  return { hint: text.appoint(name), apply: () => addSpecialist(bot, other) };
};

export const dropOnShelf = (card: Card, { id, section, cards }: Shelf): Drop | undefined => {
  if (cards.some(({ room }) => room.id === card.room.id)) return undefined;
  if (!section && id !== (card.bot ? "bots" : "groups")) return undefined;
  if (card.bot?.chief) return { hint: text.chiefStays };
  return {
    hint: section ? text.file(section.name) : text.unfile,
    apply: () => file(card, section),
  };
};
