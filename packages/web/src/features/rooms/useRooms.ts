import {
  type Bot,
  type GroupRoom,
  isGroupRoom,
  type Room,
  type RoomChanges,
  roomName,
} from "@dsh-crew/domain";
import { useRpc, useRpcMutation } from "../../data/hooks.ts";
import { useLanguage } from "../../ui/language.ts";

const groupsAmong = (rooms: ReadonlyArray<Room>): Array<GroupRoom> => rooms.filter(isGroupRoom);

export const useGroupRooms = (): ReadonlyArray<GroupRoom> =>
  useRpc("rooms.list", {}, { select: groupsAmong }).data ?? [];

export const useGroupName = (): ((room: GroupRoom) => string) => {
  const language = useLanguage();
  return (room) => roomName(room, [], language);
};

/** In the room's order. */
export const useMembers = ({ botIds }: Pick<Room, "botIds">): ReadonlyArray<Bot> => {
  const select = (bots: ReadonlyArray<Bot>): Array<Bot> =>
    botIds.flatMap((botId) => bots.find(({ id }) => id === botId) ?? []);
  return useRpc("bots.list", {}, { select }).data ?? [];
};

/**
 * A room's settings, like `useState`. A change shows at once and until the list is fresh, so that
 * a control never flicks back and a quick second change builds on the first.
 */
export const useRoomSettings = (
  stored: GroupRoom,
): readonly [GroupRoom, (changes: RoomChanges) => void] => {
  const update = useRpcMutation("rooms.update", {
    refreshes: ["rooms.list"],
    scope: { id: stored.id },
  });
  const { botIds = stored.botIds, ...changes } = update.isPending ? update.variables.changes : {};
  const { leadId, route, avatar: _, ...rest } = { ...stored.group, ...changes };
  const group = { ...rest, ...(leadId && { leadId }), ...(route && { route }) };
  return [{ ...stored, botIds, group }, (next) => update.mutate({ id: stored.id, changes: next })];
};
