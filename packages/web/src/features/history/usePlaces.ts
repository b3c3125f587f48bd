import { botName, privateRoomId, type ThreadOverview } from "@dsh-crew/domain";
import { useMemo } from "react";
import { useRpc } from "../../data/hooks.ts";
import { useLanguage } from "../../ui/language.ts";

export interface Place {
  readonly thread: ThreadOverview;
  /** The room's name, then the thread's title if it has one. */
  readonly name: string;
}

/** Every thread by its id. */
export const usePlaces = (): ReadonlyMap<string, Place> => {
  const language = useLanguage();
  const bots = useRpc("bots.list", {}).data;
  const threads = useRpc("threads.list", {}).data;
  return useMemo(() => {
    const rooms = new Map(bots?.map((bot) => [privateRoomId(bot.id), botName(bot, language)]));
    return new Map(
      threads?.map((thread) => {
        const name = [rooms.get(thread.roomId), thread.title].filter(Boolean).join(" · ");
        return [thread.id, { thread, name }];
      }),
    );
  }, [bots, threads, language]);
};
