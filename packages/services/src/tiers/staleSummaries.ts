import { Effect, Layer } from "effect";
import { Hooks } from "../registries/Hooks.ts";
import { Store } from "../store/Store.ts";

/** Keeps a withdrawn message from living on in the summary behind a compaction marker. */
export const staleSummariesLayer: Layer.Layer<never, never, Store | Hooks> = Layer.effectDiscard(
  Effect.gen(function* () {
    const store = yield* Store;
    yield* (yield* Hooks).register({
      name: "compaction",
      messagesRemoved: Effect.fnUntraced(function* ({ threadId, messages: [earliest] }) {
        if (!earliest) return;
        const markers = yield* store.select(
          "message",
          store.sql`
            INDEXED BY message_compaction
            WHERE thread_id = ${threadId} AND data ->> '$.parts[0].type' = 'compaction'
              AND stamp > ${earliest.stamp}`,
        );
        for (const marker of markers) {
          yield* store.put("message", { ...marker, parts: [{ type: "compaction", summary: "" }] });
        }
      }),
    });
  }),
);
