import { existsSync } from "node:fs";
import { mkdir, realpath, symlink, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import {
  Blobs,
  BotFolders,
  Bots,
  browseFolder,
  createFolder,
  Introductions,
  Paths,
  Pauses,
  Photos,
  Rooms,
  Runs,
  Store,
} from "@dsh-crew/services";
import { ScriptedHost } from "@dsh-crew/services/testing";
import { expect } from "@effect/vitest";
import { Deferred, Effect } from "effect";
import {
  ask,
  chiefId,
  messagesIn,
  script,
  send,
  test,
  transcript,
  waitFor,
} from "../support/services.ts";

const withThread = Effect.fn(function* (bot) {
  const store = yield* Store;
  const [thread] = yield* store.select("thread", store.sql`WHERE room_id = ${bot.id}`);
  return { ...bot, threadId: thread.id };
});

const addBot = (name: string) =>
  Effect.flatMap(
    Bots.use((bots) => bots.create({ name })),
    withThread,
  );
const names = Bots.use((bots) => Effect.map(bots.list, (all) => all.map(({ name }) => name)));
const refusal = (effect) => Effect.map(Effect.flip(effect), (error) => error.message);
const runsIn = (threadId: string) =>
  Store.use((store) => store.select("run", store.sql`WHERE thread_id = ${threadId}`));

test("names that are blank, too long or look like another are refused; odd ones work", function* () {
  yield* addBot("Ann Lee");
  for (const name of ["ann  lee", "ＡＮＮ Lee", "Ann\u200B Lee", "总管"]) {
    expect(yield* refusal(addBot(name))).toContain("already in use");
  }
  expect(yield* refusal(addBot(" \u200B\n"))).toBe("Enter a name.");
  expect(yield* refusal(addBot("长".repeat(61)))).toContain("60 characters");
  for (const name of ["../..", "CON", 'a/b\\c:"*?', "🦊".repeat(60)]) {
    const bot = yield* addBot(name);
    expect(bot.name).toBe(name);
    expect((yield* ask("Hi", bot.threadId)).ending.outcome).toBe("completed");
  }
});

test("there is exactly one chief, however many are appointed at once", function* () {
  const bots = yield* Bots;
  const team = yield* Effect.forEach(["A", "B", "C"], addBot);
  yield* Effect.forEach(team, ({ id }) => bots.makeChief(id), { concurrency: "unbounded" });
  expect((yield* Effect.flip(bots.makeChief("nobody")))._tag).toBe("NotFound");
  expect((yield* bots.list).map((bot) => bot.chief)).toEqual([true, false, false, false]);
  yield* bots.remove(chiefId);
  expect((yield* names).toSorted()).toEqual(["A", "B", "C"]);
});

test("pausing stops the run, and nothing starts another until the bot is resumed", function* () {
  const pauses = yield* Pauses;
  const started = yield* Deferred.make<void>();
  yield* script(() => Effect.andThen(Deferred.succeed(started, undefined), Effect.never));
  const sent = yield* send("Work");
  yield* Deferred.await(started);
  yield* pauses.set(chiefId, true);
  expect((yield* waitFor(sent)).ending.outcome).toBe("stopped");

  const before = yield* messagesIn();
  expect(yield* refusal(send("More"))).toBe("Chief is paused. Resume it, then try again.");
  expect(yield* refusal((yield* Runs).retry(before.at(-1).id))).toContain("is paused");
  expect(yield* messagesIn()).toEqual(before);

  yield* pauses.set(chiefId, false);
  yield* script((turn) => turn.say("Back"));
  yield* ask("More");
  expect((yield* transcript()).at(-1)).toBe("bot: Back");
});

test("a batch that holds the chief or an unknown bot deletes nobody", function* () {
  const bots = yield* Bots;
  const { id } = yield* addBot("A");
  expect(yield* refusal(bots.removeMany([id, chiefId]))).toContain("chief cannot be deleted");
  expect((yield* Effect.flip(bots.removeMany([id, "nobody"])))._tag).toBe("NotFound");
  expect(yield* names).toEqual(["Chief", "A"]);
});

test("deleting leaves no row that names the bot, and keeps its files", function* () {
  const folders = yield* BotFolders;
  const store = yield* Store;
  const team = yield* Effect.forEach(["Busy", "Idle"], addBot);
  for (const { threadId } of team) yield* ask("Hi", threadId);
  const [full, empty] = yield* Effect.forEach(team, ({ id }) => folders.prepare(id));
  yield* Effect.promise(() => writeFile(join(full, "report.md"), "Done"));
  expect(yield* Effect.forEach(team, ({ id }) => folders.holdingFiles(id))).toEqual([[full], []]);

  yield* (yield* Bots).removeMany([...team, ...team].map(({ id }) => id));
  expect([existsSync(join(full, "report.md")), existsSync(empty)]).toEqual([true, false]);
  // The log keeps tombstones, upkeep deletes retired sessions, and spent tokens stay counted.
  const tables = yield* store.query(store.sql`
    SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('changes', 'sessions', 'turn_usage')`);
  for (const { name } of tables) {
    const rows = JSON.stringify(yield* store.query(store.sql`SELECT * FROM ${store.sql(name)}`));
    const left = team.filter(({ id, threadId }) => rows.includes(id) || rows.includes(threadId));
    expect({ name, left }).toEqual({ name, left: [] });
  }
});

test("a new bot introduces itself in the language asked for", function* () {
  yield* script((turn) =>
    turn.say(turn.history.some(({ text }) => /^\[.*Chinese/.test(text)) ? "你好" : "Hello"),
  );
  const bot = yield* withThread(yield* (yield* Introductions).createBot({ name: "小文" }, "zh"));
  const [run] = yield* runsIn(bot.threadId);
  expect(yield* waitFor({ runId: run.id })).toMatchObject({
    trigger: "introduction",
    ending: { outcome: "completed" },
  });
  expect(yield* transcript(bot.threadId)).toEqual(["bot: 你好"]);
});

test("retrying a failed introduction asks for it again, even in a new session", function* () {
  yield* script(() => Effect.succeed({ outcome: "failed", problem: { kind: "network" } }));
  const bot = yield* withThread(yield* (yield* Introductions).createBot({ name: "A" }, "en"));
  yield* waitFor({ runId: (yield* runsIn(bot.threadId))[0].id });
  yield* script((turn) => turn.say(turn.request.inputs.map(({ text }) => text).join()));
  const retry = yield* (yield* Runs).retry((yield* messagesIn(bot.threadId)).at(-1).id);
  yield* waitFor({ runId: retry.id });
  expect((yield* transcript(bot.threadId)).at(-1)).toContain("Introduce yourself in English");
});

test("with no model a new bot stays silent", function* () {
  (yield* ScriptedHost).defaultRoute = undefined;
  const bot = yield* withThread(yield* (yield* Introductions).createBot({ name: "A" }, "en"));
  expect(yield* runsIn(bot.threadId)).toEqual([]);
});

test("equal photos are one, and a photo in use cannot be removed", function* () {
  const [photos, blobs, bots] = yield* Effect.all([Photos, Blobs, Bots]);
  const upload = (bytes) =>
    Effect.flatMap(blobs.put(Uint8Array.from(bytes)), (hash) => photos.add(hash));
  const photo = yield* upload([0xff, 0xd8, 0xff, 1]);
  yield* upload([0xff, 0xd8, 0xff, 1]);
  expect(yield* refusal(upload(Buffer.from("<svg/>")))).toContain("JPEG");
  expect(yield* photos.list).toEqual([photo]);

  const avatar = { photo: photo.id };
  yield* bots.update(chiefId, { avatar });
  expect(yield* refusal(photos.remove(photo.id))).toContain("Chief uses this photo");
  yield* bots.update(chiefId, { avatar: { shape: "cat", colour: "pink" } });
  const rooms = yield* Rooms;
  const room = yield* rooms.create({ name: "Studio", botIds: [], avatar });
  expect(yield* refusal(photos.remove(photo.id))).toContain("Studio uses this photo");
  yield* rooms.remove(room.id);
  yield* photos.remove(photo.id);
  expect(yield* refusal(bots.update(chiefId, { avatar }))).toContain("has been removed");
});

const scratchFolder = Effect.flatMap(Paths, ({ home }) =>
  Effect.map(createFolder(dirname(home), "我的 #1 100%"), ({ path }) => path),
);

test("browsing lists folders and links to them in natural order, and no files", function* () {
  const path = yield* scratchFolder;
  yield* Effect.promise(async () => {
    for (const name of ["v10", "v2"]) await mkdir(join(path, name));
    await writeFile(join(path, "file"), "");
    await symlink(join(path, "v2"), join(path, "link"));
    await symlink(join(path, "gone"), join(path, "broken"));
  });
  for (const typed of [path, `${path}/`, ` "${path}" `]) {
    const listing = yield* browseFolder(typed);
    expect(listing).toMatchObject({ path, parent: dirname(path), hasMore: false });
    expect(listing.folders.map(({ name }) => name)).toEqual(["link", "v2", "v10"]);
  }
  expect((yield* browseFolder("~")).path).toBe(yield* Effect.promise(() => realpath(homedir())));
  for (const typed of ["", ".", "a\0b", join(path, "file"), join(path, "gone")]) {
    expect(yield* refusal(browseFolder(typed))).toContain("folder that exists");
  }
});

test("a new folder is made only directly in its parent, under a free name", function* () {
  const path = yield* scratchFolder;
  yield* createFolder(path, "Reports");
  expect(yield* refusal(createFolder(path, "Reports"))).toContain("taken");
  for (const name of ["..", "../out", "a\\b", "nul.txt"]) {
    expect(yield* refusal(createFolder(path, name))).toContain("cannot hold");
  }
  expect((yield* browseFolder(path)).folders).toHaveLength(1);
});
