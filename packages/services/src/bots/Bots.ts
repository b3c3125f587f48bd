import {
  type Bot,
  type BotChanges,
  BotId,
  botNames,
  checkLimit,
  type CrewError,
  firstChiefId,
  firstChiefName,
  firstThreadId,
  type InvalidInput,
  type LimitExceeded,
  type NewBot,
  newId,
  type NotFound,
  oneLine,
  parseName,
  privateRoomId,
  Refused,
  type StoreFailure,
  ThreadId,
} from "@dsh-crew/domain";
import { Clock, Context, Effect, Layer } from "effect";
import { Threads } from "../chat/Threads.ts";
import { Hooks } from "../registries/Hooks.ts";
import { type Read, Store } from "../store/Store.ts";

type BadBot = InvalidInput | LimitExceeded;

export class Bots extends Context.Service<
  Bots,
  {
    /** The chief first, then oldest first. */
    readonly list: Read<ReadonlyArray<Bot>>;
    /** The bot comes with its private room and a first thread. It starts in the ask tier. */
    create(bot: NewBot): Effect.Effect<Bot, BadBot | StoreFailure>;
    update(id: BotId, changes: BotChanges): Effect.Effect<Bot, BadBot | NotFound | StoreFailure>;
    /** Stops its work and deletes its chats. Its working folder stays. */
    remove(id: BotId): Effect.Effect<Bot, CrewError>;
  }
>()("dsh-crew/bots/Bots") {
  static readonly layer: Layer.Layer<Bots, StoreFailure, Store | Threads | Hooks> = Layer.effect(
    Bots,
    Effect.suspend(() => make),
  );
}

const defaults = { role: "", instructions: "", chief: false, tier: "ask", routes: [] } as const;

const chiefStays = new Refused({
  reason: "chief",
  text: { en: "The chief cannot be deleted.", zh: "总管不能删除。" },
});

const make = Effect.gen(function* () {
  const store = yield* Store;
  const threads = yield* Threads;
  const hooks = yield* Hooks;
  const { sql } = store;

  const list = store.select("bot", sql`ORDER BY data ->> 'chief' DESC, id`);

  const withChanges = Effect.fnUntraced(function* (bot: Bot, changes: BotChanges) {
    const changed = { ...bot, ...changes };
    yield* checkLimit("roleLength", changed.role.length);
    yield* checkLimit("instructionsLength", changed.instructions.length);
    yield* checkLimit("routes", changed.routes.length);
    // Only a new name is checked: bots that share a name after a merge stay editable.
    const others = (yield* list).filter((other) => other.id !== bot.id);
    const name =
      changes.name === undefined
        ? bot.name
        : yield* parseName(changes.name, others.flatMap(botNames));
    return { ...changed, name, role: oneLine(changed.role) };
  });

  const insert = Effect.fnUntraced(function* (bot: Bot, threadId: ThreadId) {
    const { createdAt } = bot;
    const roomId = privateRoomId(bot.id);
    yield* store.put("bot", bot);
    yield* store.put("room", { id: roomId, botIds: [bot.id], createdAt });
    yield* store.put("thread", { id: threadId, roomId, createdAt });
  });

  const ensureChief = Effect.gen(function* () {
    if ((yield* list).length > 0) return;
    const createdAt = yield* Clock.currentTimeMillis;
    const chief = {
      ...defaults,
      id: firstChiefId,
      name: firstChiefName.en,
      chief: true,
      createdAt,
    };
    yield* insert(chief, firstThreadId);
  });
  yield* store.write(ensureChief);

  const create = Effect.fn("Bots.create")(function* (fields: NewBot) {
    const createdAt = yield* Clock.currentTimeMillis;
    const bot = yield* withChanges({ ...defaults, id: newId(BotId), name: "", createdAt }, fields);
    yield* insert(bot, newId(ThreadId));
    return bot;
  }, store.write);

  const update = Effect.fn("Bots.update")(function* (id: BotId, changes: BotChanges) {
    const bot = yield* withChanges(yield* store.get("bot", id), changes);
    yield* store.put("bot", bot);
    return bot;
  }, store.write);

  const remove = Effect.fn("Bots.remove")(function* (id: BotId) {
    const removable = Effect.filterOrFail(
      store.get("bot", id),
      (bot) => !bot.chief,
      () => chiefStays,
    );
    const bot = yield* removable;
    yield* threads.removeRoom(
      privateRoomId(id),
      Effect.gen(function* () {
        yield* removable;
        yield* store.remove("bot", id);
        yield* hooks.botRemoved(id);
        yield* store.execute(sql`DELETE FROM bot_folders WHERE bot_id = ${id}`);
      }),
    );
    return bot;
  });

  return Bots.of({ list, create, update, remove });
});
