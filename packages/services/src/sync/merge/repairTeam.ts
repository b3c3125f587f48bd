import {
  botDefaults,
  BotId,
  botNames,
  firstChiefId,
  firstChiefName,
  nameGiver,
  nameKey,
  newId,
  privateRoomId,
  type RoomId,
  roomNames,
  type ThreadId,
} from "@dsh-crew/domain";
import { Clock, Effect } from "effect";
import { Sessions } from "../../chat/Sessions.ts";
import { Threads } from "../../chat/Threads.ts";
import { Hooks } from "../../registries/Hooks.ts";
import { Store } from "../../store/Store.ts";
import { heirOf } from "../traces.ts";
import { noteDispute } from "./arrival.ts";
import { eachStretch, type RecentChanges } from "./recentChanges.ts";

// Each device kept the rules on its own. These put them right for what the two did together.

/** One that the user chose stays before the built-in one, and of two, the one changed last. */
const keepOneChief = Effect.gen(function* () {
  const store = yield* Store;
  const createdAt = yield* Clock.currentTimeMillis;
  // Each device may have deleted the bot that the other kept.
  const newcomer = { ...botDefaults, id: newId(BotId), name: firstChiefName.en, createdAt };
  const [chief = newcomer, ...others] = yield* store.select(
    "bot",
    store.sql`ORDER BY data ->> 'chief' DESC, id = ${firstChiefId}, version DESC`,
  );
  if (!chief.chief) yield* store.put("bot", { ...chief, chief: true });
  for (const bot of others) if (bot.chief) yield* store.put("bot", { ...bot, chief: false });
  return chief.id;
});

/** The oldest keeps its name. Gives each later namesake with the first number that is free. */
const namesakesAmong = <Item>(
  items: ReadonlyArray<Item>,
  namesOf: (item: Item) => ReadonlyArray<string>,
): Array<readonly [Item, string]> => {
  const giveName = nameGiver(items.flatMap(namesOf));
  const seen = new Set<string>();
  return items.flatMap((item) => {
    const repeated = namesOf(item).find((name) => seen.has(nameKey(name)));
    namesOf(item).forEach((name) => seen.add(nameKey(name)));
    return repeated === undefined ? [] : [[item, giveName(repeated)] as const];
  });
};

const tellNamesakesApart = Effect.gen(function* () {
  const store = yield* Store;
  const oldestFirst = store.sql`ORDER BY id`;
  for (const [bot, name] of namesakesAmong(yield* store.select("bot", oldestFirst), botNames)) {
    yield* store.put("bot", { ...bot, name });
  }
  for (const [room, name] of namesakesAmong(yield* store.select("room", oldestFirst), roomNames)) {
    if (room.group) yield* store.put("room", { ...room, group: { ...room.group, name } });
  }
});

const followRemovedBots = Effect.fnUntraced(function* ({ gone, idsOf }: RecentChanges) {
  const store = yield* Store;
  const hooks = yield* Hooks;
  for (const id of yield* idsOf<BotId>(gone("bot"))) {
    if (yield* store.find("room", id)) yield* store.remove("room", id);
    yield* hooks.botRemoved(id);
  }
});

/** What one device added to a group follows it into the group that another merged it with. */
const followRemovedRooms = Effect.fnUntraced(function* (
  { gone, idsOf }: RecentChanges,
  chiefId: BotId,
) {
  const store = yield* Store;
  for (const id of yield* idsOf<RoomId>(gone("room"))) {
    const heir = yield* heirOf(store, id, privateRoomId(chiefId));
    yield* (yield* Hooks).roomRemoved(id, heir);
    if (!heir) continue;
    for (const thread of yield* store.select("thread", store.sql`WHERE room_id = ${id}`)) {
      yield* store.put("thread", { ...thread, roomId: heir });
      yield* (yield* Sessions).retire(thread.id);
    }
  }
});

const giveBotsRooms = Effect.gen(function* () {
  const store = yield* Store;
  const roomless = store.sql`WHERE id NOT IN (SELECT id FROM room)`;
  for (const { id, createdAt } of yield* store.select("bot", roomless)) {
    yield* store.put("room", { id: privateRoomId(id), botIds: [id], createdAt });
  }
});

/** What the user wrote on one device into a thread that another had deleted is kept, and shown. */
const rescue = Effect.fnUntraced(function* (id: ThreadId, chiefId: BotId) {
  const store = yield* Store;
  const { sql } = store;
  const [speaker] = yield* store.query(sql<{ id: BotId }>`
    SELECT bot.id FROM message JOIN bot ON bot.id = author WHERE thread_id = ${id} LIMIT 1`);
  const thread = { id, createdAt: yield* Clock.currentTimeMillis };
  const roomId = privateRoomId(speaker?.id ?? chiefId);
  yield* store.put("thread", { ...thread, ...(yield* store.find("thread", id)), roomId });
  yield* noteDispute({ kind: "thread", id }, { fields: [], other: null });
});

const settleThreads = Effect.fnUntraced(function* ({ gone }: RecentChanges, chiefId: BotId) {
  const store = yield* Store;
  const hooks = yield* Hooks;
  const { sql } = store;
  const homeless = yield* store.query(sql<{ id: ThreadId; hasUserMessage: number }>`
    SELECT id, EXISTS (
      SELECT 1 FROM message WHERE thread_id = lost.id AND author = 'user'
    ) AS hasUserMessage
    FROM (
      SELECT id FROM thread WHERE room_id IN ${gone("room")}
      UNION SELECT id FROM ${gone("thread")} AS deleted
      WHERE EXISTS (SELECT 1 FROM message WHERE thread_id = deleted.id)
        OR EXISTS (SELECT 1 FROM run WHERE thread_id = deleted.id)
        OR EXISTS (SELECT 1 FROM summary WHERE id = deleted.id)
    ) AS lost
    WHERE id NOT IN (SELECT thread_id FROM purges UNION SELECT thread_id FROM importing)`);

  for (const { id, hasUserMessage } of homeless) {
    yield* store.write(store.execute(sql`UPDATE sessions SET retired = 1 WHERE thread_id = ${id}`));
    if (hasUserMessage) {
      yield* store.write(rescue(id, chiefId));
      continue;
    }
    yield* hooks.threadClosing(id);
    const purge = store.execute(sql`INSERT OR IGNORE INTO purges VALUES (${id})`);
    yield* store.write(Effect.andThen(store.remove("thread", id), purge));
    yield* hooks.threadRemoved(id);
  }
});

export const repairTeam = Effect.fnUntraced(function* (since: number) {
  const store = yield* Store;
  const threads = yield* Threads;
  const chiefId = yield* store.write(Effect.tap(keepOneChief, tellNamesakesApart));
  yield* store.write(giveBotsRooms);
  yield* eachStretch(since, (recent) => store.write(followRemovedBots(recent)));
  yield* eachStretch(since, (recent) => store.write(followRemovedRooms(recent, chiefId)));
  yield* (yield* Hooks).purge;
  yield* eachStretch(since, (recent) => settleThreads(recent, chiefId));
  const threadless = store.sql`WHERE NOT EXISTS (SELECT 1 FROM thread WHERE room_id = room.id)`;
  for (const { id } of yield* store.select("room", threadless)) yield* threads.create(id);
});
