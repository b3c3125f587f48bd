import { Effect, Layer, Schema } from "effect";
import { Messages } from "../chat/Messages.ts";
import { defineTool, Tools } from "../registries/Tools.ts";
import { Store } from "../store/Store.ts";

const Input = Schema.Struct({
  pass: Schema.Boolean,
  issues: Schema.optionalKey(Schema.Array(Schema.String).check(Schema.isMaxLength(30))),
});

/** The only way to pass a review. Words such as "looks fine" count for nothing. */
export const verdictToolLayer: Layer.Layer<never, never, Tools | Messages | Store> =
  Layer.effectDiscard(
    Effect.gen(function* () {
      const store = yield* Store;
      const messages = yield* Messages;
      yield* (yield* Tools).register(
        defineTool({
          name: "give_verdict",
          description:
            "As auditor or final reviewer, record whether the work passes. If not, list what must change.",
          input: Input,
          access: "harmless",
          offeredTo: ({ room }) => room.group?.policy.kind === "review",
          handler: ({ pass, issues = [] }, { turn }) =>
            messages
              .append({
                threadId: turn.threadId,
                runId: turn.runId,
                turnId: turn.id,
                author: { kind: "bot", botId: turn.botId },
                parts: [{ type: "verdict", pass, issues }],
              })
              .pipe(store.write, Effect.as("Recorded. Do not repeat it.")),
        }),
      );
    }),
  );
