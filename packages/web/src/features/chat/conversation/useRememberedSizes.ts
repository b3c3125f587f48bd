import { type RefObject, useLayoutEffect, useState } from "react";
import type { CacheSnapshot, VirtualizerHandle } from "virtua";
import type { Row } from "./rows.ts";

/** By a list's first message, so that they are forgotten when the query cache drops it. */
const sizes = new WeakMap<object, CacheSnapshot>();

/** Row heights from the last visit, so that the first frame needs no guessing. Stale ones heal. */
export const useRememberedSizes = (
  list: RefObject<VirtualizerHandle>,
  rows: ReadonlyArray<Row>,
): CacheSnapshot | undefined => {
  const first = rows[0]?.message;
  const [remembered] = useState(() => first && sizes.get(first));
  useLayoutEffect(() => {
    const handle = list.current;
    return () => {
      if (first && handle) sizes.set(first, handle.cache);
    };
  }, [list, first]);
  return remembered;
};
