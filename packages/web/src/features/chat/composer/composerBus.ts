import { useEffect } from "react";

const listeners = new Set<(added: string) => void>();

/** Adds text to the open thread's draft, after whatever is there, and focuses the composer. */
export const fillComposer = (text: string): void => listeners.forEach((listener) => listener(text));

export const focusComposer = (): void => fillComposer("");

export const useComposerRequests = (listener: (added: string) => void): void =>
  useEffect(() => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [listener]);
