import type { Bot, Room } from "@dsh-crew/domain";
import { useRpc } from "../../data/hooks.ts";

/** In the room's order. */
export const useMembers = ({ botIds }: Pick<Room, "botIds">): ReadonlyArray<Bot> => {
  const select = (bots: ReadonlyArray<Bot>): Array<Bot> =>
    botIds.flatMap((botId) => bots.find(({ id }) => id === botId) ?? []);
  return useRpc("bots.list", {}, { select }).data ?? [];
};
