import { type Message, MessageId, type ThreadId } from "@dsh-crew/domain";
import { useCallback, useEffect, useMemo, useState } from "react";
import { addressOf, navigate, useRoute } from "../../../app/route.ts";
import { useRpcPages } from "../../../data/hooks.ts";
import { toast } from "../../../ui/toasts.ts";

const text = {
  gone: { en: "That message is no longer in this thread.", zh: "这条消息已不在此对话中。" },
};

/** With fewer left after deletions there may be nothing to scroll, so more are loaded unasked. */
const fewMessages = 20;

interface Stretch {
  readonly query: ReturnType<typeof useRpcPages<"messages.page">>;
  /** Oldest first, with no gap. */
  readonly messages: ReadonlyArray<Message>;
  /** The message from which it grows both ways. Without one, it grows back from the end. */
  readonly around: MessageId | undefined;
  /** The message that the address names, with `?message=`. */
  readonly targetId: string | undefined;
  readonly loadOlder: () => void;
  readonly loadNewer: () => void;
  readonly leaveTarget: () => void;
  readonly showLatest: () => void;
}

/** The loaded part of a thread: its end, or what surrounds the message that the address names. */
export const useStretch = (threadId: ThreadId): Stretch => {
  const { path, params } = useRoute();
  const targetId = params.get("message") || undefined;
  const [around, setAround] = useState(targetId ? MessageId.make(targetId) : undefined);
  const query = useRpcPages("messages.page", { threadId }, around && { start: { around } });
  const { data, hasNextPage, hasPreviousPage, fetchNextPage, fetchPreviousPage } = query;
  const messages = useMemo(
    () => data?.pages.toReversed().flatMap((page) => page.items) ?? [],
    [data],
  );

  const isMissing = targetId !== undefined && data && !messages.some(({ id }) => id === targetId);
  const [seenTarget, setSeenTarget] = useState(targetId);
  if (targetId !== seenTarget) {
    setSeenTarget(targetId);
    if (targetId && (isMissing || !data)) setAround(MessageId.make(targetId));
  }
  // Deletions have taken every loaded message, so there is no place left to page from.
  if (!targetId && around && data && messages.length === 0) setAround(undefined);

  const leaveTarget = useCallback((): void => {
    if (targetId) navigate(addressOf(path), { replace: true });
  }, [targetId, path]);

  const showLatest = useCallback((): void => {
    leaveTarget();
    if (hasPreviousPage) setAround(undefined);
  }, [leaveTarget, hasPreviousPage]);

  const isGone = isMissing && around === targetId && !query.isFetching;
  useEffect(() => {
    if (!isGone) return;
    toast(text.gone);
    leaveTarget();
  }, [isGone, leaveTarget]);

  const canLoad = !query.isFetching && !query.isError;
  const needsMore = canLoad && hasNextPage && messages.length < fewMessages;
  useEffect(() => void (needsMore && fetchNextPage()), [needsMore, fetchNextPage]);

  return {
    query,
    messages,
    around,
    targetId,
    loadOlder: () => void (canLoad && hasNextPage && fetchNextPage()),
    loadNewer: () => void (canLoad && hasPreviousPage && fetchPreviousPage()),
    leaveTarget,
    showLatest,
  };
};
