import { importedThreadId, teamRoomId } from "@dsh-crew/domain";
import {
  ChangeLog,
  crewLayer,
  History,
  layerNoHost,
  Messages,
  Overviews,
  Store,
  Threads,
} from "@dsh-crew/services";
import { expect } from "@effect/vitest";
import { Effect, Fiber, Layer } from "effect";
import { TestClock } from "effect/testing";
import { ask, chiefId, messagesIn, script, test, transcript } from "../support/services.ts";
import { importLines, numberedLines } from "../support/transcripts.ts";

const chief = { id: chiefId };
const threadOf = (session = "") => importedThreadId(chiefId, session);
const said = (...texts: Array<string>) => texts.map((text) => ({ speaker: "user", text }));

const add = Effect.fn(function* (lines, bot: object = chief) {
  yield* TestClock.adjust("4 seconds");
  return yield* importLines(lines, bot);
});

const search = (query: string, more = {}) =>
  History.use((history) => history.search({ query, ...more }));

const found = (query: string, more = {}) =>
  Effect.map(search(query, more), ({ items }) => items.map((hit) => hit.text));

test("any substring matches, and nothing in a query is an operator", function* () {
  const texts = [
    "下周三交季度报告",
    'Say "hello" to DevOps',
    "2*3 is NEAR enough",
    "run it with --force",
  ];
  yield* add(said(...texts));
  const queries = [
    ["季", "度报", "三交季度报", "报告 下周"],
    ['"', '"hello"', "devops", "EVOP"],
    ["*", "NEAR", "2*3", "near enough"],
    ["-", "--force", "-f"],
  ];
  for (const [index, list] of queries.entries()) {
    for (const query of list) expect(yield* found(query), query).toEqual([texts[index]]);
  }
  for (const query of ["季报", "hel*", "hello OR force", "%", "_", "'", "\0", "", " "]) {
    expect(yield* found(query), query).toEqual([]);
  }
});

test("hits are paged from the newest, counted up to 1,000, and kept to a thread", function* () {
  yield* add([
    ...numberedLines(1100),
    { session: "Other", time: 0, speaker: "Ann", text: "A note" },
  ]);
  const first = yield* search("note");
  const second = yield* search("note", { before: first.items[0] });
  expect([...second.items, ...first.items].map((hit) => hit.sourceId)).toEqual(
    numberedLines(1100)
      .slice(-100)
      .map((line) => line.id),
  );
  const history = yield* History;
  expect(yield* history.count({ query: "note" })).toBe(1000);
  expect(yield* history.count({ query: "99." })).toBe(11);
  expect(yield* found("note", { threadId: threadOf("Other") })).toEqual(["A note"]);
});

test("a search sees new, changed and deleted messages at once", function* () {
  const store = yield* Store;
  expect(yield* found("plum")).toEqual([]);
  yield* add(said("plum one", "plum two", "plum three"));
  expect(yield* found("plum")).toHaveLength(3);

  const [one, two] = yield* messagesIn(threadOf());
  yield* store.write(store.remove("message", one.id));
  yield* store.write(store.put("message", { ...two, parts: [{ type: "text", text: "pear" }] }));
  expect(yield* found("plum")).toEqual(["plum three"]);
  expect(yield* found("pear")).toEqual(["pear"]);

  yield* store.write(store.remove("thread", threadOf()));
  expect(yield* found("p")).toEqual([]);
});

test("pages from a message cover the thread both ways, once", function* () {
  yield* add(numberedLines(25));
  const threadId = threadOf("Notes");
  const all = yield* messagesIn(threadId);
  const page = (request) => Messages.use((it) => it.page({ threadId, limit: 8, ...request }));
  expect(yield* page({ around: all[12].id })).toEqual({
    items: all.slice(4, 21),
    hasMore: true,
    hasNewer: true,
  });
  expect(yield* page({ after: all[20] })).toEqual({ items: all.slice(21), hasMore: true });
  expect(yield* page({ before: all[4] })).toEqual({ items: all.slice(0, 4), hasMore: false });
  expect((yield* page({ around: "gone" })).items).toEqual(all.slice(-8));
});

test("an import keeps speakers, and orders by time and then by line", function* () {
  yield* add([
    { time: 3000, speaker: "Ann", text: "c" },
    { speaker: "总管", text: "d" },
    { time: 3000, speaker: "User", text: "e" },
    { time: 1000, speaker: "assistant", text: "a" },
  ]);
  yield* add([{ time: 2000, speaker: "user", text: "b" }]);
  expect(yield* transcript(threadOf())).toEqual([
    "bot: a",
    "user: b",
    "guest: c",
    "bot: d",
    "user: e",
  ]);
  expect((yield* messagesIn(threadOf()))[2].author.name).toBe("Ann");
});

test("repeating an import adds nothing, and no line is mistaken for another", function* () {
  expect(yield* add(said("ok", "ok", "ok"))).toBe(3);
  expect(yield* add(said("ok", "ok", "ok"))).toBe(0);
  expect(yield* add(said("ok", "ok", "ok", "ok"))).toBe(1);
  expect(yield* add(said("Another file", "ok"))).toBe(2);

  expect(yield* add(numberedLines(5))).toBe(5);
  expect(yield* add(numberedLines(8).slice(3))).toBe(3);
  expect(yield* add([{ ...numberedLines(1)[0], text: "The same id, other words" }])).toBe(1);
});

test("a new bot gets a thread for each session, and no empty one", function* () {
  yield* add([...numberedLines(2, "May"), ...numberedLines(2, "June")], { name: "Archive" });
  const threads = (yield* (yield* Overviews).list).filter(
    ({ roomId }) => roomId !== chiefId && roomId !== teamRoomId,
  );
  expect(new Set(threads.map(({ title }) => title))).toEqual(new Set(["May", "June"]));
});

test("an import that is cut short shows nothing and leaves nothing", function* () {
  const store = yield* Store;
  const stored = store.query(store.sql`SELECT id FROM message`);
  const importing = yield* Effect.forkChild(add(numberedLines(5000)));
  yield* (yield* ChangeLog).until(Effect.map(stored, (rows) => rows[0]));
  yield* Fiber.interrupt(importing);
  expect(yield* found("note")).toEqual([]);
  expect(yield* (yield* Overviews).list).toHaveLength(2);
  yield* (yield* Threads).purge;
  expect(yield* stored).toEqual([]);
  expect(yield* add(numberedLines(600))).toBe(600);
});

test("imported messages start no run, and reach the bot on its next turn", function* () {
  const heard = [];
  yield* script((turn) => {
    heard.push(JSON.stringify(turn.request.inputs));
    return turn.say("Noted");
  });
  const future = Date.UTC(2030, 0, 1);
  yield* add([{ speaker: "Ann", text: "The code is 41", time: future }]);
  expect(heard).toEqual([]);
  yield* ask("First", threadOf());
  expect(heard[0]).toMatch(/Ann.*The code is 41.*First/);

  yield* add([{ speaker: "assistant", text: "It changed to 42" }]);
  yield* ask("Second", threadOf());
  expect(heard[1]).toMatch(/It changed to 42.*Second/);
  expect((yield* transcript(threadOf()))[0]).toBe("guest: The code is 41");
});

test("a search sees what another process has just written", function* () {
  expect(yield* found("elsewhere")).toEqual([]);
  const otherProcess = Layer.fresh(Layer.provide(crewLayer, layerNoHost));
  yield* Effect.provide(importLines(said("Said elsewhere"), chief), otherProcess);
  expect(yield* found("elsewhere")).toEqual(["Said elsewhere"]);
});
