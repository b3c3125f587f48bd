import { type Bot, privateRoomId, type RoomId, type ThreadOverview } from "@dsh-crew/domain";
import { useMemo } from "react";
import type { RpcFailure } from "../../data/client.ts";
import { useRpc } from "../../data/hooks.ts";

/** A room as the chat list shows it. */
export interface Chat {
  readonly roomId: RoomId;
  readonly bot: Bot;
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

/** Every room, the most recently active first. */
export const useChats = (): Chats => {
  const bots = useRpc("bots.list", {});
  const overviews = useRpc("threads.list", {});

  const data = useMemo(() => {
    if (!bots.data || !overviews.data) return undefined;
    const byRoom = Map.groupBy(overviews.data.toSorted(newestFirst), (thread) => thread.roomId);
    return bots.data
      .map((bot) => {
        const roomId = privateRoomId(bot.id);
        const threads = byRoom.get(roomId) ?? [];
        return { roomId, bot, threads, activeAt: threads[0]?.activeAt ?? bot.createdAt };
      })
      .toSorted(newestFirst);
  }, [bots.data, overviews.data]);

  return {
    data,
    error: bots.error ?? overviews.error,
    refetch: () => void Promise.all([bots.refetch(), overviews.refetch()]),
  };
};
