import { backgroundBudget, switchKey, titlesCapability } from "@dsh-crew/domain";
import {
  askStructured,
  BackgroundBudget,
  Bots,
  ChangeLog,
  ModelFailed,
  Overviews,
  Revisions,
  Rooms,
  Settings,
  Store,
  Threads,
} from "@dsh-crew/services";
import { ScriptedHost } from "@dsh-crew/services/testing";
import { expect } from "@effect/vitest";
import { Clock, Deferred, Effect, Schema } from "effect";
import { ask, chiefId, chiefThread, messagesIn, test } from "../support/services.ts";

/** Has the model answer with `reply`, and gives the list that its requests go into. */
const modelAnswers = (reply) =>
  ScriptedHost.useSync((host) => {
    const requests = [];
    host.complete = (request) => reply(request, requests.push(request));
    return requests;
  });

const naming = (_request, nth) =>
  Effect.succeed(JSON.stringify({ title: `Title ${nth}`, topic: `Topic\n${nth}` }));

const threadOnceTopicIs = (topic: string) =>
  Effect.gen(function* () {
    const thread = (yield* Store).get("thread", chiefThread);
    return yield* (yield* ChangeLog).until(
      Effect.map(thread, (found) => (found.topic === topic ? found : undefined)),
    );
  });

test("a thread is named after its first, third and tenth turn only", function* () {
  const requests = yield* modelAnswers(naming);
  yield* ask("Plan a trip");
  expect((yield* threadOnceTopicIs("Topic 1")).title).toBe("Title 1");
  expect(requests[0].system).toMatch(/^You name conversations/);
  expect(requests[0].prompt).toMatch(/^\[.*Plan a trip/s);
  for (let turn = 2; turn <= 12; turn++) yield* ask(`Turn ${turn}`);
  expect((yield* threadOnceTopicIs("Topic 3")).title).toBe("Title 3");
  expect(requests).toHaveLength(3);
});

test("a room with one model for all is named by that model, not by a member's own", function* () {
  const asked = yield* Deferred.make();
  yield* modelAnswers((request, nth) =>
    Effect.andThen(Deferred.succeed(asked, request), naming(request, nth)),
  );
  const routes = [{ provider: "scripted", model: "far" }];
  yield* Bots.use((bots) => bots.update(chiefId, { routes }));
  const route = { provider: "scripted", model: "near" };
  const room = yield* Rooms.use((rooms) =>
    rooms.create({ name: "Private", botIds: [chiefId], route }),
  );
  const { id } = (yield* (yield* Overviews).list).find(({ roomId }) => roomId === room.id);
  yield* ask("Between us", id);
  expect((yield* Deferred.await(asked)).route).toMatchObject(route);
});

test("a title that the user sets while the model is thinking stays", function* () {
  const [asked, renamed] = [yield* Deferred.make(), yield* Deferred.make()];
  yield* modelAnswers(
    Effect.fn(function* (request, nth) {
      yield* Deferred.succeed(asked, true);
      yield* Deferred.await(renamed);
      return yield* naming(request, nth);
    }),
  );
  yield* ask("Hi");
  yield* Deferred.await(asked);
  yield* (yield* Threads).update(chiefThread, { title: "Mine" });
  yield* Deferred.succeed(renamed, true);
  expect((yield* threadOnceTopicIs("Topic 1")).title).toBe("Mine");
});

test("withdrawing takes the automatic name with it, and the next turn writes another", function* () {
  const requests = yield* modelAnswers(naming);
  for (const text of ["My secret", "Two", "Three"]) yield* ask(text);
  yield* threadOnceTopicIs("Topic 2");
  yield* (yield* Revisions).withdraw((yield* messagesIn())[0].id);
  expect(yield* threadOnceTopicIs(undefined)).not.toHaveProperty("title");
  yield* ask("Four");
  yield* threadOnceTopicIs("Topic 3");
  expect(requests[2].prompt).not.toMatch(/secret|Title/);
});

test("no model is asked while the switch is off, or once both lines are the user's", function* () {
  const settings = yield* Settings;
  const threads = yield* Threads;
  const requests = yield* modelAnswers(naming);
  yield* settings.set(switchKey(titlesCapability), false);
  for (const text of ["One", "Two"]) yield* ask(text);
  yield* settings.set(switchKey(titlesCapability), true);
  yield* threads.update(chiefThread, { title: "Mine", topic: "Also mine" });
  for (const text of ["Three", "Four"]) yield* ask(text);
  expect(requests).toEqual([]);
});

const askForFacts = (...models: Array<string>) =>
  askStructured({
    schema: Schema.Struct({ facts: Schema.Array(Schema.String) }),
    routes: models.map((model) => ({ provider: "test", model })),
    system: "List facts.",
    prompt: "I like tea.",
    maxTokens: 100,
  });

const replies = {
  down: Effect.fail(new ModelFailed({ problem: { kind: "quota" } })),
  chatty: Effect.succeed('{"facts":"none"}'),
  good: Effect.succeed('<think>maybe {"facts":[]}</think>{"facts":["likes tea"]}'),
};

test("a model that fails or answers in another shape falls to the next", function* () {
  yield* modelAnswers(({ route }) => replies[route.model]);
  expect(yield* askForFacts("down", "chatty", "good")).toEqual({ facts: ["likes tea"] });
  expect(yield* (yield* BackgroundBudget).today).toMatchObject({ requests: 3, failures: 0 });
});

test("when no model answers, that is a recorded failure", function* () {
  const budget = yield* BackgroundBudget;
  yield* modelAnswers(({ route }) => replies[route.model]);
  expect((yield* Effect.flip(askForFacts("down"))).reason).toEqual({ kind: "quota" });
  expect((yield* Effect.flip(askForFacts("chatty"))).reason).toBe("unreadable");
  expect(yield* budget.today).toMatchObject({ failures: 2, lastFailure: "unreadable" });
});

test("calls made at once stay within the budget, which is renewed each day", function* () {
  const requests = yield* modelAnswers(() => replies.good);
  yield* askForFacts();
  const { tokens } = yield* (yield* BackgroundBudget).today;
  yield* (yield* Settings).set(backgroundBudget.key, tokens * 3);
  yield* Effect.replicateEffect(Effect.ignore(askForFacts()), 5, { concurrency: "unbounded" });
  expect(requests).toHaveLength(3);
  expect((yield* Effect.flip(askForFacts())).reason).toBe("budget");

  // Moving the test clock a whole day would run every poll on the way.
  const clock = yield* Clock.clockWith(Effect.succeed);
  const tomorrow = Object.create(clock, {
    currentTimeMillis: { value: Effect.succeed(90_000_000) },
  });
  yield* Effect.provideService(askForFacts(), Clock.Clock, tomorrow);
  expect(requests).toHaveLength(4);
});
