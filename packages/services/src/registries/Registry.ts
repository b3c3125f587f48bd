import { Effect, type Scope } from "effect";

export interface Registry<Entry> {
  /** The entry stays until the scope closes, so switching a capability off removes it. */
  readonly register: (entry: Entry) => Effect.Effect<void, never, Scope.Scope>;
  /** In the order of registration. */
  readonly entries: Effect.Effect<ReadonlyArray<Entry>>;
}

export const makeRegistry = <Entry>(): Registry<Entry> => {
  const entries = new Set<Entry>();
  return {
    register: (entry) =>
      Effect.acquireRelease(
        Effect.sync(() => void entries.add(entry)),
        () => Effect.sync(() => entries.delete(entry)),
      ),
    entries: Effect.sync(() => [...entries]),
  };
};
