import {
  type Bot,
  type CrewError,
  type Language,
  type NewBot,
  privateRoomId,
} from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import { RunEngine } from "../chat/RunEngine.ts";
import { ModelHost } from "../ports/ModelHost.ts";
import { Store } from "../store/Store.ts";
import { Bots } from "./Bots.ts";

export class Introductions extends Context.Service<
  Introductions,
  {
    /** Creates a bot that greets the user in a turn of its own. With no model it stays silent. */
    createBot(fields: NewBot, language: Language): Effect.Effect<Bot, CrewError>;
  }
>()("dsh-crew/bots/Introductions") {
  static readonly layer: Layer.Layer<Introductions, never, Store | Bots | RunEngine | ModelHost> =
    Layer.effect(
      Introductions,
      Effect.suspend(() => make),
    );
}

const languageNames: Record<Language, string> = { en: "English", zh: "Simplified Chinese" };

const nudgeIn = (language: Language): string =>
  "[The user has just added you to their team. Introduce yourself in " +
  `${languageNames[language]}, in two or three short sentences: who you are, what you can do ` +
  "for them, and one thing that they could ask you first. Use no tools for this.]";

const make = Effect.gen(function* () {
  const store = yield* Store;
  const bots = yield* Bots;
  const engine = yield* RunEngine;
  const models = yield* ModelHost;
  const { sql } = store;

  const hasModel = (fields: NewBot): Effect.Effect<boolean> =>
    models.defaultRoute.pipe(
      Effect.map((route) => (fields.routes?.[0] ?? route) !== undefined),
      Effect.orElseSucceed(() => false),
    );

  const createBot = Effect.fn("Introductions.createBot")(function* (
    fields: NewBot,
    language: Language,
  ) {
    if (!(yield* hasModel(fields))) return yield* bots.create(fields);
    return yield* engine.launch(
      Effect.fnUntraced(function* (open) {
        const bot = yield* bots.create(fields);
        const [thread] = yield* store.select(
          "thread",
          sql`WHERE room_id = ${privateRoomId(bot.id)}`,
        );
        if (thread) yield* open(thread.id, "introduction", { nudge: nudgeIn(language) });
        return bot;
      }),
    );
  });

  return Introductions.of({ createBot });
});
