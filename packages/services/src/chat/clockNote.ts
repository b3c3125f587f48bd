import { DateTime, Effect, Layer } from "effect";
import { Hooks } from "../registries/Hooks.ts";

/** Tells each turn the local time. In the system prompt it would break the provider's cache. */
export const clockNoteLayer: Layer.Layer<never, never, Hooks> = Layer.effectDiscard(
  Hooks.use((hooks) =>
    hooks.register({
      name: "clock",
      context: () =>
        Effect.map(DateTime.now, (now) => {
          const time = DateTime.formatLocal(now, {
            locale: "en-GB",
            dateStyle: "full",
            timeStyle: "long",
          });
          return [`The time is now ${time}.`];
        }),
    }),
  ),
);
