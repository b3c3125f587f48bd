export interface OneAtATime {
  /** Takes all of a message's text so far. */
  grow(id: string, text: string): void;
  finish(id: string, text: string): void;
  /** Ends every message where it stands. */
  flush(): void;
}

/** Streams the message that began first and holds back the others, so that none are interleaved. */
export const makeOneAtATime = (write: (text: string) => unknown): OneAtATime => {
  const waiting = new Map<string, { readonly text: string; readonly isWhole: boolean }>();
  const done = new Set<string>();
  let written = 0;

  const take = (id: string, latest: string, isFinished: boolean): void => {
    if (done.has(id) || waiting.get(id)?.isWhole) return;
    waiting.set(id, { text: latest, isWhole: isFinished });
    for (const [first, { text, isWhole }] of waiting) {
      write(text.slice(written) + (isWhole ? "\n" : ""));
      written = isWhole ? 0 : Math.max(written, text.length);
      if (!isWhole) return;
      waiting.delete(first);
      done.add(first);
    }
  };

  return {
    grow: (id, text) => take(id, text, false),
    finish: (id, text) => take(id, text, true),
    flush: () => waiting.forEach(({ text }, id) => take(id, text, true)),
  };
};
