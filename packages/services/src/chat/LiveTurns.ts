import type { LiveTurn, LiveTurnMap, Turn } from "@dsh-crew/domain";
import { Context, Effect, Layer, PubSub, type Scope } from "effect";

type LiveChanges = Partial<Pick<LiveTurn, "activity" | "draft">>;

/** The turns under way in this process, as far as they have been streamed. */
export class LiveTurns extends Context.Service<
  LiveTurns,
  {
    /** Shows the turn until the scope closes, and gives the function that updates it. */
    show(
      turn: Turn,
    ): Effect.Effect<(changes: LiveChanges) => Effect.Effect<void>, never, Scope.Scope>;
    readonly current: Effect.Effect<LiveTurnMap>;
    readonly ticks: Effect.Effect<PubSub.Subscription<void>, never, Scope.Scope>;
  }
>()("dsh-crew/chat/LiveTurns") {
  static readonly layer: Layer.Layer<LiveTurns> = Layer.effect(
    LiveTurns,
    Effect.suspend(() => make),
  );
}

const make = Effect.gen(function* () {
  const updates = yield* PubSub.sliding<void>(1);
  const turns = new Map<number, LiveTurn>();
  let lastKey = 0;

  const change = (apply: () => void): Effect.Effect<void> =>
    Effect.sync(apply).pipe(Effect.andThen(PubSub.publish(updates, undefined)), Effect.asVoid);

  const show = Effect.fnUntraced(function* ({ id, threadId, botId, startedAt }: Turn) {
    const key = ++lastKey;
    const activity = { _tag: "Thinking" } as const;
    yield* Effect.acquireRelease(
      change(() => {
        turns.set(key, { key, turnId: id, threadId, botId, startedAt, activity, draft: null });
      }),
      () => change(() => turns.delete(key)),
    );
    return (changes: LiveChanges): Effect.Effect<void> =>
      change(() => {
        const turn = turns.get(key);
        if (turn) turns.set(key, { ...turn, ...changes });
      });
  });

  return LiveTurns.of({
    show,
    current: Effect.sync(() => new Map(turns)),
    ticks: PubSub.subscribe(updates),
  });
});
