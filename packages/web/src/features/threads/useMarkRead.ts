import type { ThreadOverview } from "@dsh-crew/domain";
import { useEffect, useSyncExternalStore } from "react";
import { useRoute } from "../../app/route.ts";
import { useFeed } from "../../data/feed.ts";
import { useRpcMutation } from "../../data/hooks.ts";
import { isBotModeHash } from "../../shell/Shell.ts";

/** Bot mode stays mounted while the user is in Work or in another tab. */
const isOnScreen = (): boolean => !document.hidden && isBotModeHash(location.hash);

const onScreenChange = (listener: () => void): (() => void) => {
  addEventListener("hashchange", listener);
  document.addEventListener("visibilitychange", listener);
  return () => {
    removeEventListener("hashchange", listener);
    document.removeEventListener("visibilitychange", listener);
  };
};

/** Marks the open thread as read, whenever it has news and the user can see it. */
export const useMarkRead = (thread: ThreadOverview | undefined): void => {
  const isShown = useSyncExternalStore(onScreenChange, isOnScreen);
  const isCovered = useRoute().params.has("dialog");
  const isOnline = useFeed(({ status }) => status === "online");
  // A failure needs no toast: the count stays, and the thread's next change tries again.
  const { mutate } = useRpcMutation("threads.markRead", { showsError: true });

  useEffect(() => {
    if (thread?.unread && isShown && !isCovered && isOnline) mutate({ id: thread.id });
  }, [thread, isShown, isCovered, isOnline, mutate]);
};
