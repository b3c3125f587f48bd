import type { ThreadOverview } from "../chat/Thread.ts";

export interface RoomStatus {
  readonly state: ThreadOverview["state"];
  readonly unread: number;
  /** The thread that most needs the user, or else the latest. */
  readonly lead: ThreadOverview | undefined;
}

/**
 * Sums up a room's threads, given the most recently active first. A failure stops counting once
 * the user has seen it and moved on to another thread.
 */
export const roomStatus = (threads: ReadonlyArray<ThreadOverview>): RoomStatus => {
  const waiting = threads.find(({ state }) => state === "waiting");
  const working = threads.find(({ state }) => state === "working");
  const failed = threads.find(
    ({ state, unread }, at) => state === "failed" && (unread ?? at === 0),
  );
  const telling = waiting ?? working ?? failed;
  return {
    state: telling?.state ?? "idle",
    unread: threads.reduce((sum, { unread = 0 }) => sum + unread, 0),
    lead: waiting ?? threads.find(({ unread }) => unread) ?? telling ?? threads[0],
  };
};
