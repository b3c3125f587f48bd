import { useCallback } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";

const storageKey = "dsh-crew:preferences";

const usePreferences = create(
  persist<Readonly<Record<string, unknown>>>(() => ({}), { name: storageKey }),
);

// Without this, a tab would write its older copy over what another tab has changed.
addEventListener("storage", (event) => {
  if (event.key === storageKey) void usePreferences.persist.rehydrate();
});

/** A view preference of this browser, as JSON. All components and tabs that use a key share it. */
export const usePreference = <Value>(
  key: string,
  initial: Value,
): [Value, (value: Value) => void] => {
  const stored = usePreferences((all) => all[key]) as Value | undefined;
  const set = useCallback((value: Value) => usePreferences.setState({ [key]: value }), [key]);
  return [stored === undefined ? initial : stored, set];
};
