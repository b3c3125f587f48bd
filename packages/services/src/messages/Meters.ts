import { noUsage, type ThreadId, type ThreadUsage, type Usage } from "@dsh-crew/domain";
import { Clock, Context, Effect, Layer } from "effect";
import type { AgentEvent } from "../ports/AgentHost.ts";
import { type Read, Store } from "../store/Store.ts";

/** Keeps each thread's tokens and speed. */
export class Meters extends Context.Service<
  Meters,
  {
    read(threadId: ThreadId): Read<ThreadUsage>;
    /** Gives a listener for one turn's events, which records how fast its messages are written. */
    time(threadId: ThreadId): (event: AgentEvent) => Read<void>;
  }
>()("dsh-crew/messages/Meters") {
  static readonly layer: Layer.Layer<Meters, never, Store> = Layer.effect(
    Meters,
    Effect.suspend(() => make),
  );
}

/** Text that arrives faster than this came in one lump, and says nothing of the model's speed. */
const shortestMeasure = 200;

const make = Effect.gen(function* () {
  const store = yield* Store;
  const { sql } = store;

  const read = Effect.fnUntraced(function* (threadId: ThreadId) {
    const [row] = yield* store.query(sql<Usage & { speed: number | null }>`
      SELECT input_tokens AS inputTokens, cached_tokens AS cachedTokens,
        output_tokens AS outputTokens, tokens_per_second AS speed
      FROM thread_usage WHERE thread_id = ${threadId}`);
    if (!row) return noUsage;
    const { speed, ...usage } = row;
    return { ...usage, ...(speed !== null && { tokensPerSecond: speed }) };
  });

  const time: Meters["Service"]["time"] = (threadId) => {
    const total = { tokens: 0, millis: 0 };
    let firstTextAt: number | undefined;
    // Sub-agents report usage too, but a message's own comes right before it.
    let tokens = 0;
    return Effect.fnUntraced(function* (event) {
      if (event._tag === "Delta") firstTextAt ??= yield* Clock.currentTimeMillis;
      if (event._tag === "Retrying") firstTextAt = undefined;
      if (event._tag === "Message" && firstTextAt !== undefined) {
        const millis = (yield* Clock.currentTimeMillis) - firstTextAt;
        firstTextAt = undefined;
        if (tokens > 0 && millis >= shortestMeasure) {
          total.tokens += tokens;
          total.millis += millis;
          const speed = (total.tokens / total.millis) * 1000;
          yield* store.write(
            store.execute(sql`
              UPDATE thread_usage SET tokens_per_second = ${speed} WHERE thread_id = ${threadId}`),
          );
        }
      }
      tokens = event._tag === "Usage" ? event.usage.outputTokens : 0;
    });
  };

  return Meters.of({ read, time });
});
