import { type Bot, type BotId, type CrewError, privateRoomId } from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import { Runs } from "../chat/Runs.ts";
import { Hooks } from "../registries/Hooks.ts";
import { Store } from "../store/Store.ts";
import { refuseIfPaused } from "./refuseIfPaused.ts";

export class Pauses extends Context.Service<
  Pauses,
  {
    /** Pausing returns once the bot's runs have stopped. Resuming starts none of them again. */
    set(id: BotId, paused: boolean): Effect.Effect<Bot, CrewError>;
  }
>()("dsh-crew/bots/Pauses") {
  static readonly layer: Layer.Layer<Pauses, never, Store | Runs | Hooks> = Layer.effect(
    Pauses,
    Effect.suspend(() => make),
  );
}

const make = Effect.gen(function* () {
  const store = yield* Store;
  const runs = yield* Runs;
  const hooks = yield* Hooks;
  const { sql } = store;

  yield* hooks.register({
    name: "pause",
    inbound: (text, threadId) => Effect.as(refuseIfPaused(store, threadId), text),
  });

  const mark = Effect.fnUntraced(function* (id: BotId, paused: boolean) {
    const bot = { ...(yield* store.get("bot", id)), paused };
    yield* store.put("bot", bot);
    return bot;
  }, store.write);

  const stopRuns = Effect.fnUntraced(function* (id: BotId) {
    const busy = yield* store.select(
      "thread",
      sql`WHERE room_id = ${privateRoomId(id)} AND id IN (SELECT thread_id FROM leases)`,
    );
    yield* Effect.forEach(busy, (thread) => runs.stop(thread.id), { concurrency: "unbounded" });
  });

  // Marked first, so that no run can start behind those being stopped.
  const set = Effect.fn("Pauses.set")(function* (id: BotId, paused: boolean) {
    const bot = yield* mark(id, paused);
    if (paused) yield* stopRuns(id);
    return bot;
  });

  return Pauses.of({ set });
});
