import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  AgentEvent,
  Bots,
  ChangeLog,
  crewLayer,
  Delegations,
  messageText,
  Overviews,
  Paths,
  pathsIn,
  Rooms,
  Runs,
  Settings,
  Store,
  switchKey,
  Threads,
  upkeepLayer,
} from "@dsh-crew/services";
import { ScriptedHost } from "@dsh-crew/services/testing";
import { describe, expect, it, onTestFinished } from "@effect/vitest";
import { Deferred, Effect, Fiber, Layer } from "effect";
import { TestClock } from "effect/testing";
import {
  ask,
  chiefId,
  chiefThread,
  messagesIn,
  script,
  send,
  test,
  waitFor,
} from "../support/services.ts";

const addBot = (name, fields = {}) => Bots.use((bots) => bots.create({ name, ...fields }));
const all = (kind) => Store.use((store) => store.select(kind, store.sql`ORDER BY id`));
const until = (look) => ChangeLog.use((log) => log.until(look));
const amend = (bot, changes) =>
  Store.use((store) => store.write(store.put("bot", { ...bot, ...changes })));
const chatOf = (bot) =>
  Effect.map(all("thread"), (threads) => threads.find(({ roomId }) => roomId === bot.id).id);
const partsIn = (type, threadId = chiefThread) =>
  Effect.map(messagesIn(threadId), (items) =>
    items.flatMap(({ parts }) => parts.filter((part) => part.type === type)),
  );

/** Gives a tool's result, or its error, as the model would read it. */
const call = (turn, tool, input) =>
  Effect.catch(turn.request.callTool(tool, input), (error) => Effect.succeed(error.message));
const giveTask = (turn, name) =>
  call(turn, "give_task", { name, title: "Tea prices", task: "Find 30 tea prices" });
const reportsSeenBy = (turn) => turn.history.filter(({ text }) => text.includes("Report on"));
const toolsOf = (turn) => turn.session.tools.map(({ name }) => name);

/** Plays each bot by its name. */
const cast = (plays) =>
  script((turn) => plays[/^You are (\w+)/.exec(turn.request.persona)[1]](turn));

/** A chief who gives one task and then says how many reports it has seen. */
const delegating = (name, meanwhile = Effect.void) =>
  Effect.fnUntraced(function* (turn) {
    const { length } = reportsSeenBy(turn);
    if (length > 0) return yield* turn.say(`Reports: ${length}`);
    yield* giveTask(turn, name);
    yield* meanwhile;
  });

const lastWords = (threadId = chiefThread) =>
  Effect.map(messagesIn(threadId), (items) => messageText(items.at(-1)));

/** Streams some text, says so, and never finishes. */
const hanging = (reached) => (turn) =>
  Effect.all([turn.stream("12 of 30"), Deferred.succeed(reached, turn), Effect.never]);

describe("the chief", () => {
  test("creates a bot and gives it a task in one turn, then hears back once", function* () {
    let seen;
    yield* cast({
      Chief: Effect.fnUntraced(function* (turn) {
        if (reportsSeenBy(turn).length === 0) {
          yield* call(turn, "create_bot", { name: "Researcher", role: "Finds", tier: "full" });
        }
        yield* delegating("@researcher")(turn);
      }),
      Researcher: (turn) => ((seen = turn), turn.say("Tea costs 3")),
    });
    expect((yield* ask("Get me a researcher")).ending).toEqual({ outcome: "completed" });

    expect((yield* all("bot"))[1]).toMatchObject({ name: "Researcher", tier: "ask" });
    expect(yield* partsIn("taskReport")).toMatchObject([{ output: "Tea costs 3" }]);
    expect(yield* partsIn("task")).toMatchObject([{ ending: { outcome: "completed" } }]);
    expect(yield* lastWords()).toBe("Reports: 1");
    expect(seen.history.at(-1)).toMatchObject({
      from: "context",
      text: expect.stringContaining("Find 30 tea prices"),
    });
    expect(toolsOf(seen)).not.toContain("give_task");
    expect((yield* all("thread")).at(-1).title).toBe("Tea prices");
  });

  test("is told of an unknown, paused or own name, and no task is shown", function* () {
    yield* addBot("Researcher", { role: "Finds sources" });
    yield* amend(yield* addBot("Sleeper"), { paused: true });
    const results = [];
    yield* script(
      Effect.fnUntraced(function* (turn) {
        for (const name of ["Lawyer", "Sleeper", "总管"]) results.push(yield* giveTask(turn, name));
        for (const task of [" ", "x".repeat(16_001)]) {
          results.push(yield* call(turn, "give_task", { name: "Researcher", task }));
        }
      }),
    );
    yield* ask("Delegate");
    expect(results[0]).toMatch(/no bot called "Lawyer".*- Researcher: Finds sources/s);
    expect(results[1]).toContain("Sleeper is paused");
    expect(results[2]).toContain("That is you");
    expect(results[3]).toContain("Say what the task is");
    expect(results[4]).toContain("16,000 characters");
    expect(yield* partsIn("task")).toEqual([]);
    expect((yield* all("thread")).filter(({ title }) => title)).toEqual([]);
  });

  test("creates ten bots a run, and none in the view tier, where its tasks are capped", function* () {
    const results = [];
    const create = (turn) =>
      Effect.map(call(turn, "create_bot", { name: `B${results.length}`, role: "" }), (result) => {
        results.push(result);
      });
    yield* script((turn) =>
      Effect.replicateEffect(
        Effect.suspend(() => create(turn)),
        11,
        { discard: true },
      ),
    );
    yield* ask("Hire");
    expect(results.at(-1)).toContain("at most 10");
    expect(yield* all("bot")).toHaveLength(11);

    yield* Bots.use((bots) => bots.update(chiefId, { tier: "view" }));
    yield* addBot("Admin", { tier: "full" });
    yield* cast({
      Chief: (turn) => Effect.andThen(create(turn), delegating("Admin")(turn)),
      Admin: (turn) => turn.say(turn.request.tier),
    });
    yield* ask("Hire more");
    expect(results.at(-1)).toContain("view tier");
    expect(yield* partsIn("taskReport")).toMatchObject([{ output: "view" }]);
  });
});

describe("a report", () => {
  test("is never dropped, however many long ones come in at once", function* () {
    yield* addBot("Researcher");
    const free = yield* Deferred.make();
    yield* cast({
      Chief: (turn) =>
        reportsSeenBy(turn).length > 0
          ? turn.say(`Reports: ${reportsSeenBy(turn).length}`)
          : Effect.andThen(
              Effect.replicateEffect(giveTask(turn, "Researcher"), 6),
              Deferred.await(free),
            ),
      Researcher: (turn) => turn.say("x".repeat(15_000)),
    });
    const sent = yield* send("Go");
    yield* until(Effect.map(partsIn("taskReport"), (reports) => reports[5]));
    yield* Deferred.succeed(free, undefined);
    yield* waitFor(sent);
    expect(yield* lastWords()).toBe("Reports: 6");
  });

  test("waits for a busy chief, and is delivered once", function* () {
    yield* addBot("Researcher");
    const free = yield* Deferred.make();
    yield* cast({
      Chief: delegating("Researcher", Deferred.await(free)),
      Researcher: (turn) => turn.say("Done"),
    });
    const sent = yield* send("Go");
    yield* until(Effect.map(partsIn("taskReport"), ([report]) => report));
    yield* Deferred.succeed(free, undefined);
    yield* waitFor(sent);
    expect(yield* lastWords()).toBe("Reports: 1");
    expect(yield* all("turn")).toHaveLength(3);
  });

  test("of work that was cut off is incomplete, with the reason and the partial output", function* () {
    yield* addBot("Researcher");
    const cutOff = { outcome: "incomplete", problem: { kind: "maxTokens" } };
    yield* cast({
      Chief: delegating("Researcher"),
      Researcher: (turn) => Effect.as(turn.say("12 of 30, continuing"), cutOff),
    });
    yield* ask("Go");
    const report = (yield* messagesIn()).find(({ parts }) => parts[0].type === "taskReport");
    expect(messageText(report)).toMatch(
      /Incomplete\n.*length limit.*\nPartial output:\n12 of 30, continuing$/,
    );
  });

  test("says so when the task's thread is deleted under it", function* () {
    yield* addBot("Researcher");
    const reached = yield* Deferred.make();
    yield* cast({ Chief: delegating("Researcher"), Researcher: hanging(reached) });
    const sent = yield* send("Go");
    yield* Deferred.await(reached);
    const [{ threadId }] = yield* all("delegation");
    yield* Threads.use((threads) => threads.remove(threadId));
    yield* waitFor(sent);
    expect(yield* partsIn("taskReport")).toMatchObject([{ ending: { outcome: "stopped" } }]);
    yield* Threads.use((threads) => threads.remove(chiefThread));
    expect(yield* all("delegation")).toEqual([]);
  });
});

describe("across a restart", () => {
  /** Gives a function that runs a generator in a new host on the same home. */
  const lives = Effect.promise(async () => {
    const folder = await realpath(await mkdtemp(join(tmpdir(), "crew-test-")));
    onTestFinished(() => rm(folder, { recursive: true, force: true }));
    const ports = Layer.merge(
      ScriptedHost.layer,
      Layer.succeed(Paths, pathsIn(join(folder, "home"))),
    );
    const layer = upkeepLayer.pipe(Layer.provideMerge(crewLayer), Layer.provideMerge(ports));
    return (body) => Effect.provide(Effect.gen(body), Layer.fresh(layer));
  });

  const expectOneReportThenRest = function* (outcome) {
    const turns = yield* all("turn");
    yield* TestClock.adjust("1 minute");
    expect(yield* all("turn")).toEqual(turns);
    expect(yield* partsIn("taskReport")).toMatchObject([
      { ending: { outcome }, output: "12 of 30" },
    ]);
  };

  it.effect("Stop ends a speaker, two who wait and a task, and nothing resumes", () =>
    Effect.gen(function* () {
      const live = yield* lives;
      const threadId = yield* live(function* () {
        const members = [yield* addBot("Ann"), yield* addBot("Bob")];
        yield* addBot("Researcher");
        const botIds = [chiefId, ...members.map(({ id }) => id)];
        const chat = yield* chatOf(
          yield* Rooms.use((rooms) => rooms.create({ name: "R", botIds })),
        );
        const [speaking, working] = [yield* Deferred.make(), yield* Deferred.make()];
        yield* cast({
          Chief: (turn) => Effect.andThen(giveTask(turn, "Researcher"), hanging(speaking)(turn)),
          Researcher: hanging(working),
        });
        yield* send("@all go", chat);
        yield* Effect.all([Deferred.await(speaking), Deferred.await(working)]);
        yield* Runs.use((runs) => runs.stop(chat));
        return chat;
      });
      yield* live(function* () {
        yield* TestClock.adjust("1 minute");
        const stopped = { ending: { outcome: "stopped" } };
        expect(yield* all("run")).toMatchObject([stopped, stopped]);
        expect(yield* all("turn")).toMatchObject([stopped, stopped]);
        expect(yield* partsIn("taskReport", threadId)).toMatchObject([{ output: "12 of 30" }]);
        expect(yield* partsIn("text", threadId)).toContainEqual({ type: "text", text: "12 of 30" });
      });
    }),
  );

  for (const outcome of ["completed", "incomplete"]) {
    it.effect(`a task that ends ${outcome} reaches the chief once, with its next turn`, () =>
      Effect.gen(function* () {
        const live = yield* lives;
        yield* live(function* () {
          yield* addBot("Researcher");
          const reached = yield* Deferred.make();
          yield* cast({
            Chief: delegating("Researcher", Effect.never),
            Researcher: outcome === "completed" ? (turn) => turn.say("12 of 30") : hanging(reached),
          });
          yield* send("Go");
          yield* outcome === "completed"
            ? until(Effect.map(partsIn("taskReport"), ([report]) => report))
            : Deferred.await(reached);
        });
        yield* live(() => expectOneReportThenRest(outcome));
        yield* live(function* () {
          yield* expectOneReportThenRest(outcome);
          yield* cast({ Chief: delegating("Researcher") });
          const { id } = (yield* messagesIn()).at(-1);
          yield* waitFor({ runId: (yield* Runs.use((runs) => runs.retry(id))).id });
          expect(yield* lastWords()).toBe("Reports: 1");
        });
      }),
    );
  }
});

const consult = (turn, ...names) =>
  call(turn, "consult_specialists", { parts: names.map((name) => ({ name, task: "Your part" })) });

describe("a department", () => {
  const addDepartment = Effect.gen(function* () {
    const ann = yield* addBot("Ann", { routes: [{ provider: "scripted", model: "small" }] });
    const [bob, cy, head] = [yield* addBot("Bob"), yield* addBot("Cy"), yield* addBot("Head")];
    yield* amend(cy, { paused: true });
    yield* amend(head, { specialistIds: [ann.id, bob.id, cy.id] });
    return yield* chatOf(head);
  });

  test("runs its specialists side by side on their own models, and answers once", function* () {
    const chat = yield* addDepartment;
    const bobStarted = yield* Deferred.make();
    const usage = { inputTokens: 7, cachedTokens: 0, outputTokens: 3 };
    yield* cast({
      Head: (turn) => Effect.flatMap(consult(turn, "Ann", "Bob", "Cy"), turn.say),
      Ann: Effect.fnUntraced(function* (turn) {
        yield* Deferred.await(bobStarted);
        yield* turn.request.onEvent(AgentEvent.Usage({ usage }));
        yield* turn.say("Part A");
      }),
      Bob: () =>
        Effect.as(Deferred.succeed(bobStarted, undefined), {
          outcome: "failed",
          problem: { kind: "quota" },
        }),
    });
    yield* ask("Go", chat);
    expect(yield* lastWords(chat)).toMatch(
      /^\[Ann\] Completed\nPart A\n\n\[Bob\] Failed\n.*credit.*\[Cy\] Paused/s,
    );
    const turns = (yield* all("turn")).filter(({ threadId }) => threadId === chat);
    expect(turns).toHaveLength(1);
    expect(yield* Delegations.use((service) => service.ofTurn(turns[0].id))).toMatchObject([
      { botName: "Ann", result: { model: "small", usage } },
      { botName: "Bob", result: { model: "scripted" } },
    ]);
  });

  test("starts nobody if a pick is unusable", function* () {
    const chat = yield* addDepartment;
    const results = [];
    yield* script(
      Effect.fnUntraced(function* (turn) {
        for (const names of [["Ann", "Chief"], [], Array(5).fill("Ann")]) {
          results.push(yield* consult(turn, ...names));
        }
      }),
    );
    yield* ask("Go", chat);
    expect(results[0]).toMatch(/no bot called "Chief".*- Ann\n- Bob\n- Cy \(paused\)$/s);
    expect(results.slice(1).join()).toMatch(/Invalid arguments.*Invalid arguments/s);
    expect(yield* all("delegation")).toEqual([]);
  });

  test("is stopped, with its specialists, by the Stop of the chief who gave it the task", function* () {
    yield* addDepartment;
    const reached = yield* Deferred.make();
    yield* cast({
      Chief: delegating("Head"),
      Head: (turn) => consult(turn, "Ann"),
      Ann: hanging(reached),
    });
    yield* send("Go");
    yield* Deferred.await(reached);
    yield* Runs.use((runs) => runs.stop(chiefThread));
    expect((yield* all("run")).map(({ ending }) => ending.outcome).join()).toBe(
      "stopped,stopped,stopped",
    );
  });
});

const fromWork = (tool, input, tier = "ask") =>
  ScriptedHost.use((host) => host.workTools.get(tool).call(input, { tier }));

describe("a Work session", () => {
  test("asks a bot under its own tier, and not as the user", function* () {
    yield* Bots.use((bots) => bots.update(chiefId, { tier: "full" }));
    let seen;
    yield* script((turn) => ((seen = turn), turn.say(turn.request.tier)));
    expect(yield* fromWork("ask_team", { name: "Chief", task: "Hi" }, "view")).toBe(
      "Completed\nview",
    );
    expect(seen.history.map(({ from }) => from)).not.toContain("user");
    expect(seen.history.at(-1).text).toContain("Request from a Work session");
    expect(toolsOf(seen)).not.toContain("create_bot");
  });

  test("lists and asks a room", function* () {
    const botIds = [(yield* addBot("Ann")).id, (yield* addBot("Bob")).id];
    yield* Rooms.use((rooms) => rooms.create({ name: "Launch", botIds }));
    yield* script((turn) => turn.say("Ship it"));
    expect(yield* fromWork("list_team", { query: "launch" })).toBe("- Launch (room): Ann, Bob");
    expect(yield* fromWork("ask_team", { name: "Launch", task: "Ready?" })).toBe(
      "Completed\n[Ann]\nShip it",
    );
    expect(yield* fromWork("ask_team", { name: "Launch", task: "@Bob ready?" })).toBe(
      "Completed\n[Bob]\nShip it",
    );
  });

  test("stops the run when its turn is cancelled", function* () {
    const reached = yield* Deferred.make();
    yield* script(hanging(reached));
    const asking = yield* Effect.forkChild(fromWork("ask_team", { name: "Chief", task: "Hi" }));
    yield* Deferred.await(reached);
    yield* Fiber.interrupt(asking);
    expect(yield* all("run")).toMatchObject([{ trigger: "task", ending: { outcome: "stopped" } }]);
    const threads = yield* Overviews.use((overviews) => overviews.list);
    expect(threads.filter(({ runId }) => runId)).toEqual([]);
  });

  test("gets under 1.5 KB of tools, which go with the switch, as the chief's do", function* () {
    const { workTools } = yield* ScriptedHost;
    expect([...workTools.keys()]).toEqual(["list_team", "ask_team", "search_roles"]);
    expect(JSON.stringify([...workTools.values()]).length).toBeLessThan(1500);
    yield* Settings.use((settings) => settings.set(switchKey("team"), false));
    yield* until(Effect.sync(() => workTools.size === 0 || undefined));
    yield* script((turn) => turn.say(toolsOf(turn).join()));
    yield* ask("Tools?");
    expect(yield* lastWords()).not.toMatch(/list_team|create_bot|give_task/);
  });
});
