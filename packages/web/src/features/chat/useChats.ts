import type { Bot, Room, RoomId, ThreadOverview } from "@dsh-crew/domain";
import { useMemo } from "react";
import type { RpcFailure } from "../../data/client.ts";
import { useRpc } from "../../data/hooks.ts";

/** A room as the chat list shows it. */
export interface Chat {
  readonly roomId: RoomId;
  readonly room: Room;
  /** A private chat's bot. A group room has none. */
  readonly bot: Bot | undefined;
  readonly members: ReadonlyArray<Bot>;
  /** The most recently active first. */
  readonly threads: ReadonlyArray<ThreadOverview>;
  readonly activeAt: number;
}

interface Chats {
  readonly data: ReadonlyArray<Chat> | undefined;
  readonly error: RpcFailure | null;
  refetch(): void;
}

const newestFirst = (a: { activeAt: number }, b: { activeAt: number }): number =>
  b.activeAt - a.activeAt;

const areSame = <Item>(a: ReadonlyArray<Item>, b: ReadonlyArray<Item>): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

const lastChatOf = new WeakMap<Room, Chat>();

/** A chat keeps its identity until something in it changes, so that its row does not render. */
const chatOf = (
  room: Room,
  members: ReadonlyArray<Bot>,
  threads: ReadonlyArray<ThreadOverview>,
): Chat => {
  const last = lastChatOf.get(room);
  if (last && areSame(last.members, members) && areSame(last.threads, threads)) return last;
  const bot = room.group ? undefined : members[0];
  const activeAt = threads[0]?.activeAt ?? room.createdAt;
  const chat = { roomId: room.id, room, bot, members, threads, activeAt };
  lastChatOf.set(room, chat);
  return chat;
};

/** Every room, the most recently active first. */
export const useChats = (): Chats => {
  const bots = useRpc("bots.list", {});
  const rooms = useRpc("rooms.list", {});
  const overviews = useRpc("threads.list", {});

  const data = useMemo(() => {
    if (!bots.data || !rooms.data || !overviews.data) return undefined;
    const botsById = new Map(bots.data.map((bot) => [bot.id, bot]));
    const byRoom = Map.groupBy(overviews.data.toSorted(newestFirst), (thread) => thread.roomId);
    return rooms.data
      .flatMap((room) => {
        const members = room.botIds.flatMap((id) => botsById.get(id) ?? []);
        return room.group || members.length > 0
          ? [chatOf(room, members, byRoom.get(room.id) ?? [])]
          : [];
      })
      .toSorted(newestFirst);
  }, [bots.data, rooms.data, overviews.data]);

  return {
    data,
    error: bots.error ?? rooms.error ?? overviews.error,
    refetch: () => void Promise.all([bots.refetch(), rooms.refetch(), overviews.refetch()]),
  };
};
