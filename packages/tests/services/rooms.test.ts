import { mkdir, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { roomName, switchKey, teamRoomId } from "@dsh-crew/domain";
import {
  AgentEvent,
  BotFolders,
  Bots,
  ChangeLog,
  Memos,
  Paths,
  Revisions,
  RoomFolders,
  Rooms,
  Settings,
  Store,
  Threads,
} from "@dsh-crew/services";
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

const addBots = (...names: Array<string>) =>
  Bots.use((bots) =>
    Effect.forEach(names, (name) => Effect.map(bots.create({ name }), ({ id }) => id)),
  );

const threadsIn = (roomId) =>
  Store.use((store) => store.select("thread", store.sql`WHERE room_id = ${roomId}`));

const addRoom = Effect.fn(function* (name: string, botIds, fields = {}) {
  const room = yield* (yield* Rooms).create({ name, botIds, ...fields });
  return { ...room, threadId: (yield* threadsIn(room.id))[0].id };
});

const refusal = (attempt) => Effect.map(Effect.flip(attempt), ({ message }) => message);

/** What a turn's model was given beside the messages. `play` is the rest of the turn. */
const notesOfTurn = Effect.fn(function* (threadId, play = (turn) => turn.say("OK"), text = "Hi") {
  const notes = [];
  yield* script((turn) => {
    notes.push(
      ...turn.request.inputs.filter(({ from }) => from === "context").map((input) => input.text),
    );
    return play(turn);
  });
  yield* ask(text, threadId);
  return notes.join("\n");
});

const sharedFolder = Effect.fn(function* (roomId, files: Record<string, string | Uint8Array>) {
  const folder = yield* (yield* BotFolders).prepare(chiefId);
  for (const [name, content] of Object.entries(files)) {
    yield* Effect.promise(() => writeFile(join(folder, name), content));
  }
  yield* (yield* RoomFolders).choose(roomId, folder);
  return folder;
});

test("a room's name, members and roles are checked", function* () {
  const rooms = yield* Rooms;
  const [ada, bo] = yield* addBots("Ada", "Bo");
  const room = yield* addRoom("  Launch\n", [ada, ada]);
  expect(room).toMatchObject({ botIds: [ada], group: { name: "Launch", tier: "view", lanes: 1 } });

  for (const name of ["ＬＡＵＮＣＨ", "团队大群"]) {
    expect(yield* refusal(rooms.create({ name, botIds: [ada] }))).toMatch(/already in use/);
  }
  expect(yield* refusal(rooms.create({ name: "X", botIds: ["nobody"] }))).toMatch(/no bot/);
  const outsiders = [
    { leadId: bo },
    { mutedIds: [bo] },
    { policy: { kind: "rounds", botIds: [bo], count: 1 } },
  ];
  for (const changes of outsiders) {
    expect(yield* refusal(rooms.update(room.id, changes))).toMatch(/not a member/);
  }
  const policy = { kind: "review", producer: ada, auditor: ada, reviewer: ada };
  expect(yield* refusal(rooms.update(room.id, { policy }))).toMatch(/its own work/);
  expect(yield* refusal(rooms.remove(ada))).toMatch(/private chat/);

  yield* rooms.update(room.id, { route: { provider: "p", model: "m" } });
  expect((yield* rooms.update(room.id, { route: null })).group).toEqual(room.group);
});

test("a deleted bot leaves every room, lead, mute list and policy", function* () {
  const [ada, bo] = yield* addBots("Ada", "Bo");
  const policy = { kind: "review", producer: bo, auditor: ada, reviewer: ada };
  const { id } = yield* addRoom("Launch", [ada, bo], { leadId: ada, mutedIds: [ada], policy });
  yield* (yield* Bots).remove(ada);
  const room = yield* (yield* Store).get("room", id);
  expect(room).toMatchObject({ botIds: [bo], group: { mutedIds: [], policy: { kind: "lead" } } });
  expect(room.group.leadId).toBeUndefined();
});

test("the team room stays, and follows the chief and the reader's language", function* () {
  const rooms = yield* Rooms;
  const stored = (yield* Store).get("room", teamRoomId);
  expect(roomName(yield* stored, [], "zh")).toBe("团队大群");
  expect(yield* refusal(rooms.remove(teamRoomId))).toMatch(/cannot be deleted/);
  expect(yield* refusal(rooms.update(teamRoomId, { botIds: [] }))).toMatch(/chief is always/);

  const [ada] = yield* addBots("Ada");
  yield* (yield* Bots).makeChief(ada);
  const led = Effect.map(stored, (room) => (room.group.leadId === ada ? room : undefined));
  expect((yield* (yield* ChangeLog).until(led)).botIds).toEqual([ada, chiefId]);
  expect(roomName(yield* rooms.update(teamRoomId, { name: "HQ" }), [], "zh")).toBe("HQ");
});

test("a merge stops the work, and keeps every thread and member", function* () {
  const [ada, bo] = yield* addBots("Ada", "Bo");
  const from = yield* addRoom("From", [ada]);
  const into = yield* addRoom("Into", [bo], { tier: "full" });
  for (let count = 0; count < 120; count++) yield* (yield* Threads).create(from.id);
  yield* ask("Early words", from.threadId);
  const started = yield* Deferred.make();
  yield* script(() => Effect.andThen(Deferred.succeed(started, true), Effect.never));
  const running = yield* send("Work", from.threadId);
  yield* Deferred.await(started);

  const merged = yield* (yield* Rooms).merge(from.id, into.id);
  expect(merged).toMatchObject({ botIds: [bo, ada], group: { name: "Into", tier: "view" } });
  expect((yield* waitFor(running)).ending.outcome).toBe("stopped");
  expect(yield* (yield* Store).find("room", from.id)).toBeUndefined();
  expect(yield* threadsIn(into.id)).toHaveLength(122);
  expect(yield* transcript(from.threadId)).toContain("user: Early words");
  expect(yield* notesOfTurn(from.threadId, undefined, "@Ada again")).toContain("replayed");
});

test("a shared file is given once a version, and again to a session that lost it", function* () {
  const { id, threadId } = yield* addRoom("Launch", yield* addBots("Ada"));
  const folder = yield* sharedFolder(id, { "plan.md": "Ship on Friday", "team.txt": "Two of us" });
  expect(yield* notesOfTurn(threadId)).toMatch(/Ship on Friday.*Two of us/s);
  expect(yield* notesOfTurn(threadId)).not.toContain("shared");

  yield* Effect.promise(() => writeFile(join(folder, "plan.md"), "Ship on Monday"));
  const failing = () => Effect.succeed({ outcome: "failed", problem: { kind: "noModel" } });
  expect(yield* notesOfTurn(threadId, failing)).toContain("Ship on Monday");
  const compacting = ({ request }) => request.onEvent(AgentEvent.Compacted({ summary: "Plans" }));
  const afterChange = yield* notesOfTurn(threadId, compacting);
  expect(afterChange).toContain("Ship on Monday");
  expect(afterChange).not.toContain("Two of us");
  expect(yield* notesOfTurn(threadId)).toMatch(/Ship on Monday.*Two of us/s);

  const store = yield* Store;
  yield* store.write(store.execute(store.sql`UPDATE sessions SET retired = 1`));
  expect(yield* notesOfTurn(threadId)).toMatch(/Ship on Monday.*Two of us/s);
});

test("hidden files, links, keys and what is past the limits are not given", function* () {
  const folders = yield* RoomFolders;
  const { id, threadId } = yield* addRoom("Launch", yield* addBots("Ada"));
  const folder = yield* sharedFolder(id, {
    ".notes": "PRIVATE",
    "prod.env": "PRIVATE",
    "config.yml": "password: PRIVATE123",
    "big.txt": "PRIVATE".repeat(5000),
    "photo.png": new Uint8Array([0x89, 0x50, 0, 0xff]),
    "计划.md": "\uFEFF周五发布",
    ...Object.fromEntries([1, 2, 3, 4].map((n) => [`part${n}.txt`, "x".repeat(30_000)])),
  });
  yield* Effect.promise(() => symlink(join(folder, ".notes"), join(folder, "link.md")));
  yield* Effect.promise(() => mkdir(join(folder, "drafts")));

  const { files } = yield* folders.read(id);
  expect(Object.fromEntries(files.map(({ name, sharing }) => [name, sharing]))).toEqual({
    "big.txt": "tooLarge",
    "config.yml": "secret",
    "part1.txt": "given",
    "part2.txt": "given",
    "part3.txt": "given",
    "part4.txt": "noRoom",
    "photo.png": "notText",
    "prod.env": "secret",
    "计划.md": "given",
  });
  const notes = yield* notesOfTurn(threadId);
  expect(notes).toContain('"text":"周五发布"');
  expect(notes).not.toMatch(/PRIVATE|prod\.env|link\.md/);
  expect(yield* folders.find(id, "G")).toEqual(["big.txt", "config.yml", "photo.png"]);
  expect(yield* refusal(folders.choose(id, (yield* Paths).home))).toMatch(/DSH's own data/);
});

test("a member's memo reaches the others once, and goes with a withdrawn message", function* () {
  const memos = yield* Memos;
  const { threadId } = yield* addRoom("Launch", yield* addBots("Ada", "Bo"));
  const edits = [
    { status: "decided", text: "Use SQLite" },
    { status: "open", text: "The date" },
  ];
  yield* notesOfTurn(threadId, ({ request }) => Effect.asVoid(request.callTool("memo", { edits })));
  expect(yield* notesOfTurn(threadId, undefined, "@Bo")).toContain('1. decided: "Use SQLite"');
  expect(yield* notesOfTurn(threadId, undefined, "@Bo")).not.toContain("SQLite");

  const halfBad = [
    { number: 1, status: "remove" },
    { number: 9, status: "open" },
  ];
  expect(yield* refusal(memos.edit(threadId, halfBad))).toMatch(/no memo point "9"/);
  yield* memos.edit(threadId, [{ number: 2, status: "rejected", text: "A May launch" }]);
  expect(yield* notesOfTurn(threadId, undefined, "@Bo")).toMatch(/SQLite.*2\. rejected/s);

  yield* (yield* Revisions).withdraw((yield* messagesIn(threadId))[0].id);
  expect((yield* memos.get(threadId)).points.map(({ text }) => text)).toEqual(["A May launch"]);
  yield* (yield* Settings).set(switchKey("team"), false);
  expect(yield* notesOfTurn(threadId)).not.toContain("May launch");
  yield* (yield* Threads).clear(threadId);
  expect(yield* (yield* Store).find("memo", threadId)).toBeUndefined();
});
