import { type RefObject, useEffect, useLayoutEffect, useState } from "react";
import type { VirtualizerHandle } from "virtua";
import type { Row } from "./rows.ts";

/** The virtualiser keeps correcting a jump while it measures the rows that come into view. */
const settleMillis = 400;

/** Room above the message, for what led up to it. */
const contextPixels = 160;

/** Scrolls to a message, once. Gives true while that is under way and nothing else should scroll. */
export const useScrollToRow = (
  list: RefObject<VirtualizerHandle>,
  rows: ReadonlyArray<Row>,
  id: string | undefined,
): boolean => {
  const [reached, setReached] = useState<string>();
  if (reached !== undefined && reached !== id) setReached(undefined);
  const index = id === reached ? -1 : rows.findIndex((row) => row.message.id === id);

  useLayoutEffect(() => {
    if (index >= 0) list.current?.scrollToIndex(index, { offset: -contextPixels });
  }, [list, index]);

  useEffect(() => {
    if (index < 0) return undefined;
    const timer = setTimeout(() => setReached(id), settleMillis);
    return () => clearTimeout(timer);
  }, [id, index]);

  return index >= 0;
};
