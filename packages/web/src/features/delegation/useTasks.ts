import type { Delegation, ThreadId, ThreadOverview } from "@dsh-crew/domain";
import { useRpc } from "../../data/hooks.ts";

export const useThread = (id: ThreadId | undefined): ThreadOverview | undefined =>
  useRpc("threads.list", {}, { select: (all) => all.find((thread) => thread.id === id) }).data;

export const useTasksUnderWay = (): ReadonlyArray<Delegation> =>
  useRpc("delegations.underWay", {}).data ?? [];

/** Those that wait for the user, among these threads and all that they have handed work to. */
export const useWaitingThreads = (ids: ReadonlyArray<ThreadId>): ReadonlyArray<ThreadOverview> => {
  const involved = new Set(ids);
  // Tasks come oldest first, so a giver is always met before those it gave work to.
  for (const task of useTasksUnderWay()) {
    if (involved.has(task.from.threadId)) involved.add(task.threadId);
  }
  const select = (all: ReadonlyArray<ThreadOverview>): Array<ThreadOverview> =>
    all.filter(({ id, state }) => state === "waiting" && involved.has(id));
  return useRpc("threads.list", {}, { select }).data ?? [];
};
