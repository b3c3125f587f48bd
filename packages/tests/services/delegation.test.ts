import { Bots } from "@dsh-crew/services";
import { describe, expect } from "@effect/vitest";
import { Effect } from "effect";
import {
  addBot,
  all,
  amend,
  call,
  cast,
  delegating,
  giveTask,
  lastWords,
  partsIn,
  reportsSeenBy,
  toolsOf,
} from "../support/delegation.ts";
import { ask, chiefId, script, test } from "../support/services.ts";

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
