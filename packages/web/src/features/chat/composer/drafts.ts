import type { ThreadId } from "@dsh-crew/domain";
import { useCallback, useState } from "react";

const keyOf = (threadId: ThreadId): string => `dsh-crew:draft:${threadId}`;

/** What the user has typed in a thread and not sent. It survives a reload. */
export const useDraft = (threadId: ThreadId): [string, (text: string) => void] => {
  const [draft, setDraft] = useState(() => localStorage.getItem(keyOf(threadId)) ?? "");
  const change = useCallback(
    (text: string) => {
      setDraft(text);
      if (text === "") localStorage.removeItem(keyOf(threadId));
      else localStorage.setItem(keyOf(threadId), text);
    },
    [threadId],
  );
  return [draft, change];
};
