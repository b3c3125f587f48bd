import { roomName, type ThreadOverview } from "@dsh-crew/domain";
import { useMemo } from "react";
import { useRpc } from "../../data/hooks.ts";
import { useLanguage } from "../../ui/language.ts";

export interface Place {
  readonly thread: ThreadOverview;
  /** The room's name, then the thread's title if it has one. */
  readonly name: string;
  readonly isGroup: boolean;
}

/** Every thread by its id. */
export const usePlaces = (): ReadonlyMap<string, Place> => {
  const language = useLanguage();
  const bots = useRpc("bots.list", {}).data;
  const rooms = useRpc("rooms.list", {}).data;
  const threads = useRpc("threads.list", {}).data;
  return useMemo(() => {
    const names = new Map(rooms?.map((room) => [room.id, roomName(room, bots ?? [], language)]));
    const groups = new Set(rooms?.filter(({ group }) => group).map(({ id }) => id));
    return new Map(
      threads?.map((thread) => {
        const name = [names.get(thread.roomId), thread.title].filter(Boolean).join(" · ");
        return [thread.id, { thread, name, isGroup: groups.has(thread.roomId) }];
      }),
    );
  }, [bots, rooms, threads, language]);
};
