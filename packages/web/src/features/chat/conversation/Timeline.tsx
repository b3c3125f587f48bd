import type { Bot, ThreadOverview } from "@dsh-crew/domain";
import { type ReactElement, useMemo } from "react";
import { useLiveTurns } from "../../../data/feed.ts";
import { useRpcPages } from "../../../data/hooks.ts";
import { Loaded } from "../../../ui/States.tsx";
import { MessageList } from "./MessageList.tsx";
import { toRows } from "./rows.ts";
import { Welcome } from "./Welcome.tsx";

/** A thread's stored messages, with what is being written now. */
export const Timeline = ({ bot, thread }: { bot: Bot; thread: ThreadOverview }): ReactElement => {
  const history = useRpcPages("messages.page", { threadId: thread.id });
  const liveTurns = useLiveTurns(thread.id);
  const stored = useMemo(
    () => history.data?.pages.toReversed().flatMap((page) => page.items) ?? [],
    [history.data],
  );
  const rows = toRows(stored, liveTurns);

  const loadOlder = (): void => {
    if (history.hasNextPage && !history.isFetching) void history.fetchNextPage();
  };

  return (
    <Loaded query={history}>
      {() =>
        rows.length === 0 ? (
          <Welcome bot={bot} />
        ) : (
          <MessageList rows={rows} isRunning={thread.runId !== undefined} onNearTop={loadOlder} />
        )
      }
    </Loaded>
  );
};
