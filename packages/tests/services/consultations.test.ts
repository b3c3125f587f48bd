import { AgentEvent, Delegations, Runs } from "@dsh-crew/services";
import { describe, expect } from "@effect/vitest";
import { Deferred, Effect } from "effect";
import {
  addBot,
  all,
  amend,
  call,
  cast,
  chatOf,
  delegating,
  hanging,
  lastWords,
} from "../support/delegation.ts";
import { ask, chiefThread, script, send, test } from "../support/services.ts";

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
