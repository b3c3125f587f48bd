import { privateRoomId, Refused, teamRoomId } from "@dsh-crew/domain";
import {
  Feed,
  Filing,
  Hooks,
  Overviews,
  Revisions,
  Runs,
  Store,
  Threads,
} from "@dsh-crew/services";
import { expect } from "@effect/vitest";
import { Deferred, Effect, Stream } from "effect";
import {
  ask,
  chiefId,
  chiefThread,
  messagesIn,
  script,
  send,
  test,
  transcript,
} from "../support/services.ts";

const chiefRoom = privateRoomId(chiefId);
const overview = (id = chiefThread) => Overviews.use((overviews) => overviews.find(id));
/** But for the built-in team room's. */
const allThreads = Overviews.use((overviews) => overviews.list).pipe(
  Effect.map((threads) => threads.filter(({ roomId }) => roomId !== teamRoomId)),
);

const count = (table: string, where = "TRUE") =>
  Store.use((store) =>
    store.query(store.sql.unsafe(`SELECT count(*) AS n FROM ${table} WHERE ${where}`)),
  ).pipe(Effect.map(([row]) => row.n));

/** Starts a turn that says something and never ends. */
const startEndlessTurn = Effect.gen(function* () {
  const hasSpoken = yield* Deferred.make();
  yield* script(
    Effect.fn(function* (turn) {
      yield* turn.say("Working on it");
      yield* Deferred.succeed(hasSpoken, true);
      return yield* Effect.never;
    }),
  );
  yield* send("Go");
  yield* Deferred.await(hasSpoken);
});

test("each turn is one unread, however many messages it has, until it is read", function* () {
  yield* script((turn) => Effect.andThen(turn.say("One"), turn.say("Two")));
  yield* ask("First");
  yield* ask("Second");
  expect((yield* overview()).unread).toBe(2);
  yield* (yield* Overviews).markRead(chiefThread);
  expect(yield* overview()).not.toHaveProperty("unread");
  yield* ask("Third");
  expect((yield* allThreads).map(({ unread }) => unread)).toEqual([1]);
});

test("a turn under way or stopped is not unread", function* () {
  yield* startEndlessTurn;
  expect(yield* overview()).toMatchObject({ state: "working" });
  expect(yield* overview()).not.toHaveProperty("unread");
  yield* (yield* Runs).stop(chiefThread);
  expect(yield* overview()).not.toHaveProperty("unread");
});

test("the feed renews the overview when a message is withdrawn", function* () {
  const store = yield* Store;
  yield* ask("Hi");
  yield* ask("Oops");
  const [{ seq }] = yield* store.query(store.sql`SELECT max(seq) AS seq FROM changes`);
  yield* (yield* Revisions).withdraw((yield* messagesIn()).at(-2).id);
  const [, { changes }] = yield* (yield* Feed).follow(seq).pipe(Stream.take(2), Stream.runCollect);
  const { record } = changes.find(({ kind }) => kind === "overview");
  expect(record.lastLine.text.en).toBe("You said: Hi");
  expect(record.unread).toBe(1);
});

test("the list holds every thread once, across its batches", function* () {
  const threads = yield* Threads;
  const made = yield* (yield* Store).write(Effect.replicateEffect(threads.create(chiefRoom), 250));
  expect((yield* allThreads).map(({ id }) => id)).toEqual([
    chiefThread,
    ...made.map(({ id }) => id),
  ]);
});

test("a title is tidied, limited, and handed back when blank", function* () {
  const threads = yield* Threads;
  const named = yield* threads.update(chiefThread, { title: " 周报\n plan\0 " });
  expect(named).toMatchObject({ title: "周报 plan", titleEdited: true });
  expect(named).not.toHaveProperty("topicEdited");
  const tooLong = yield* Effect.flip(threads.update(chiefThread, { topic: "x".repeat(201) }));
  expect(tooLong.limit).toBe("topicLength");
  const blank = yield* threads.update(chiefThread, { title: " " });
  expect(Object.keys(blank)).toEqual(["id", "roomId", "createdAt"]);
});

test("clearing stops the run, retires the sessions and keeps only the user's title", function* () {
  const threads = yield* Threads;
  yield* threads.update(chiefThread, { title: "Mine" });
  yield* startEndlessTurn;
  const fresh = yield* threads.clear(chiefThread);
  expect(yield* allThreads).toMatchObject([{ id: fresh.id, title: "Mine", state: "idle" }]);
  expect(yield* transcript(fresh.id)).toEqual([]);
  expect(yield* count("sessions", "NOT retired")).toBe(0);
  yield* threads.purge;
  for (const table of ["message", "turn", "run", "leases", "purges"]) {
    expect(yield* count(table), table).toBe(0);
  }
});

test("deleting leaves other threads alone, and a room always keeps one", function* () {
  const threads = yield* Threads;
  const other = yield* threads.create(chiefRoom);
  yield* ask("Keep me", other.id);
  yield* threads.remove(chiefThread);
  yield* threads.purge;
  expect((yield* allThreads).map(({ id }) => id)).toEqual([other.id]);
  expect(yield* transcript(other.id)).toHaveLength(2);
  yield* threads.remove(other.id);
  expect(yield* allThreads).toMatchObject([{ roomId: chiefRoom }]);
  expect((yield* Effect.flip(threads.remove(other.id)))._tag).toBe("NotFound");
});

test("a hook that refuses keeps the thread", function* () {
  const refusal = new Refused({ reason: "busy", text: { en: "No", zh: "不行" } });
  yield* (yield* Hooks).register({ name: "test", threadClosing: () => refusal });
  yield* ask("Hi");
  expect(yield* Effect.flip((yield* Threads).clear(chiefThread))).toBe(refusal);
  expect(yield* transcript()).toHaveLength(2);
});

test("sections have distinct names, and deleting one keeps its rooms and pins", function* () {
  const filing = yield* Filing;
  const work = yield* filing.createSection("Work", [chiefRoom]);
  const home = yield* filing.createSection("Home");
  for (const name of [" ＷＯＲＫ", "", "x".repeat(61)]) {
    yield* Effect.flip(filing.createSection(name));
    yield* Effect.flip(filing.renameSection(home.id, name));
  }
  expect((yield* filing.renameSection(work.id, "work")).name).toBe("work");
  expect((yield* filing.place(chiefRoom, { pinned: true })).sectionId).toBe(work.id);

  expect(yield* filing.removeSection(work.id)).toEqual([chiefRoom]);
  const [room] = yield* filing.rooms;
  expect([room.pinned, room.sectionId]).toEqual([true, undefined]);
  expect(yield* filing.sections).toEqual([home]);
  expect((yield* Effect.flip(filing.place(chiefRoom, { sectionId: work.id })))._tag).toBe(
    "NotFound",
  );
});
