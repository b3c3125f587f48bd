import { journalRules } from "@dsh-crew/domain";
import {
  Bots,
  ChangeLog,
  Forgetting,
  Journal,
  Overviews,
  Providers,
  Revisions,
  Rooms,
  Settings,
  Store,
  Threads,
  userZoneKey,
} from "@dsh-crew/services";
import { ScriptedHost } from "@dsh-crew/services/testing";
import { Deferred, Effect, Fiber } from "effect";
import { TestClock } from "effect/testing";
import { expect } from "vitest";
import { loopback } from "../support/loopback.ts";
import { facts } from "../support/memory.ts";
import { ask, chiefId, chiefThread, messagesIn, test } from "../support/services.ts";

const draft = {
  headline: "A trip takes shape",
  lead: 'You wanted "a trip to Kyoto" and "a sports car".',
  sections: [{ heading: "Plans", text: "You made them." }],
  quotes: ["“a trip to Kyoto”", "I love Mondays"],
  moments: [
    { message: 1, text: "The idea" },
    { message: 99, text: "Never happened" },
  ],
  motif: "Kyoto with Alice",
};

const answer = () => Effect.succeed(JSON.stringify(draft));

/** Gives the list that the journal's requests go into. */
const modelWrites = (reply = answer) =>
  ScriptedHost.useSync((host) => {
    const requests = [];
    host.complete = (request) => {
      if (!request.prompt.startsWith("[The day]")) return Effect.succeed("");
      requests.push(request);
      return reply();
    };
    return requests;
  });

const write = (which = {}) => Journal.use((journal) => journal.write(which));
const issues = Store.use((store) => store.select("journal_issue", store.sql`ORDER BY id`));
const set = (key: string, value) => Settings.use((settings) => settings.set(key, value));

const threadOf = (roomId) =>
  Effect.map(
    Overviews.use(({ list }) => list),
    (threads) => threads.find((thread) => thread.roomId === roomId).id,
  );

const addBot = (name: string) =>
  Bots.use((bots) => bots.create({ name, routes: [{ provider: "scripted", model: name }] }));

test("an issue keeps only what the day bears out", function* () {
  yield* modelWrites();
  yield* TestClock.adjust(5000);
  yield* ask("Plan a trip to Kyoto");
  yield* ask("In May");
  yield* write();
  const [issue] = yield* issues;
  expect(issue.counts).toEqual({ fromUser: 2, fromBot: 2, threads: 1, steps: 0 });
  expect(issue.story.lead).toBe('You wanted "a trip to Kyoto" and a sports car.');
  expect(issue.quotes).toMatchObject([{ text: "a trip to Kyoto", speaker: "user" }]);
  expect(issue.timeline).toMatchObject([{ text: "The idea", time: 5000 }]);
  expect(yield* (yield* Journal).shelf(issue.day.slice(0, 7))).toMatchObject([
    { headline: draft.headline },
  ]);
});

test("no model is shown what it has not seen", function* () {
  const requests = yield* modelWrites();
  const [local, cloud] = [yield* addBot("Local"), yield* addBot("Cloud")];
  const botIds = [local.id, cloud.id];
  const rooms = yield* Rooms;
  const open = yield* rooms.create({ name: "Open", botIds });
  const route = { provider: "scripted", model: "Room" };
  const closed = yield* rooms.create({ name: "Closed", botIds, route });
  yield* ask("apple", yield* threadOf(local.id));
  yield* ask("@Cloud banana", yield* threadOf(open.id));
  yield* ask("@Local cherry", yield* threadOf(open.id));
  yield* ask("@Cloud damson", yield* threadOf(closed.id));
  yield* write();
  const shown = requests.map(({ route: { model }, prompt }) => [
    model,
    [...new Set(prompt.match(/apple|banana|cherry|damson/g))],
  ]);
  expect(Object.fromEntries(shown)).toEqual({ Local: ["apple", "cherry"], Cloud: ["banana"] });

  // Asking for one bot at a time shows each model the same.
  const forAll = requests.splice(0).map(({ prompt }) => prompt);
  for (const botId of botIds) yield* write({ botId });
  expect(new Set(requests.map(({ prompt }) => prompt))).toEqual(new Set(forAll));
});

test("what is forgotten stays out, and what is withdrawn leaves the issue", function* () {
  const requests = yield* modelWrites();
  const store = yield* Store;
  for (const text of ["My illness", "Plan a trip to Kyoto", "Thanks"]) yield* ask(text);
  const [forgotten, , withdrawn] = yield* messagesIn();
  yield* store.write(store.put("muted", { id: forgotten.id, reason: "forgotten" }));
  yield* write();
  expect(requests[0].prompt).not.toContain("illness");

  yield* (yield* Revisions).withdraw(withdrawn.id);
  expect(yield* issues).toMatchObject([{ plainBecause: "withdrawn" }]);
  expect(JSON.stringify(yield* issues)).not.toMatch(/Kyoto|trip/);
});

test("what is forgotten later leaves the issue too", function* () {
  yield* modelWrites();
  yield* ask("remember: I am planning a trip to Kyoto");
  yield* write();
  const [{ id }] = yield* facts();
  yield* (yield* Forgetting).forget(id);
  expect(yield* issues).toMatchObject([{ plainBecause: "withdrawn" }]);
  expect(JSON.stringify(yield* issues)).not.toMatch(/Kyoto|trip/);
});

test("a deleted thread empties each issue that drew on it, quoted or not", function* () {
  yield* modelWrites(() => Effect.succeed(JSON.stringify({ ...draft, quotes: [], moments: [] })));
  yield* ask("Plan a trip to Kyoto");
  yield* ask("Hello", yield* threadOf((yield* addBot("Other")).id));
  yield* write();
  yield* (yield* Threads).remove(chiefThread);
  const byBot = Object.groupBy(yield* issues, ({ botId }) => (botId === chiefId ? "own" : "other"));
  expect(byBot).toMatchObject({ own: [{ plainBecause: "withdrawn" }], other: [{ story: {} }] });
  expect(JSON.stringify(byBot.own)).not.toMatch(/Kyoto|trip/);
});

test("an issue is dropped if a message goes, or the user stops it, while it is written", function* () {
  const [asked, released] = [yield* Deferred.make(), yield* Deferred.make()];
  yield* modelWrites(() =>
    Deferred.succeed(asked, true).pipe(
      Effect.andThen(Deferred.await(released)),
      Effect.andThen(answer),
    ),
  );
  yield* ask("Plan a trip to Kyoto");
  const writing = yield* Effect.forkChild(Effect.flip(write()));
  yield* Deferred.await(asked);
  yield* (yield* Revisions).withdraw((yield* messagesIn())[0].id);
  yield* Deferred.succeed(released, true);
  expect((yield* Fiber.join(writing)).reason).toBe("dayChanged");

  const { stop } = yield* Journal;
  yield* modelWrites(() => Effect.andThen(stop, Effect.never));
  yield* ask("Again");
  expect(yield* write()).toEqual([]);
  expect(yield* issues).toEqual([]);
});

test("without a model the issue is plain, and never replaces a story", function* () {
  yield* modelWrites();
  expect((yield* Effect.flip(write())).reason).toBe("nothingSaid");
  yield* ask("Plan a trip to Kyoto");
  yield* set("backgroundTokens", 0);
  yield* write();
  expect(yield* issues).toMatchObject([
    { plainBecause: "budget", timeline: [{ text: "Plan a trip to Kyoto" }] },
  ]);

  yield* set("backgroundTokens", 100_000);
  yield* write();
  yield* set("backgroundTokens", 0);
  expect((yield* Effect.flip(write())).reason).toBe("noStory");
  expect(yield* issues).toMatchObject([{ story: { headline: draft.headline } }]);
});

test("the image provider paints a cover without learning of the day", function* () {
  yield* modelWrites();
  const png = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex").toString("base64");
  const server = yield* loopback({ "/images/generations": { data: [{ b64_json: png }] } });
  yield* (yield* Providers).add({ kind: "image", preset: "custom", url: server.url, model: "m" });
  yield* ask("Plan a trip to Kyoto");
  yield* write();
  expect(yield* issues).toMatchObject([{ cover: { mediaType: "image/png" } }]);
  expect(server.requests[0].body.prompt).not.toMatch(/Kyoto|Alice/);
});

test("issues go with their bot, also while the journal is switched off", function* () {
  yield* modelWrites();
  const bot = yield* addBot("Temp");
  yield* ask("Hello", yield* threadOf(bot.id));
  yield* ask("Hello");
  expect(yield* write()).toHaveLength(2);
  yield* set("capability.journal", false);
  expect((yield* Effect.flip(write())).reason).toBe("switchedOff");
  yield* (yield* Bots).remove(bot.id);
  expect(yield* issues).toMatchObject([{ botId: chiefId }]);
});

test("the day before is written up once the user is idle", function* () {
  const requests = yield* modelWrites();
  // Midnight comes two minutes after the test clock starts.
  yield* set(userZoneKey, "-00:02");
  yield* set(journalRules.key, { ...journalRules.fallback, time: "00:01", idleMinutes: 2 });
  yield* ask("Yesterday's");
  yield* TestClock.adjust("150 seconds");
  yield* ask("Today's");
  yield* TestClock.adjust("119 seconds");
  expect(requests).toEqual([]);

  yield* TestClock.adjust("1 second");
  const issue = yield* (yield* ChangeLog).until(Effect.map(issues, ([first]) => first));
  expect(issue).toMatchObject({ day: "1969-12-31", counts: { fromUser: 1 } });
  expect(requests[0].prompt).not.toContain("Today's");
});

test("a plain issue is written again once there is budget, and a deleted one never", function* () {
  const requests = yield* modelWrites();
  const journal = yield* Journal;
  const bot = yield* addBot("Other");
  yield* set(userZoneKey, "UTC");
  yield* ask("Hello");
  yield* ask("Hello", yield* threadOf(bot.id));
  yield* set("backgroundTokens", 0);
  yield* journal.close("1970-01-01");
  expect(yield* issues).toMatchObject([{ plainBecause: "budget" }, { plainBecause: "budget" }]);

  yield* journal.remove(`1970-01-01_${bot.id}`);
  yield* set("backgroundTokens", 100_000);
  yield* journal.close("1970-01-01");
  yield* journal.close("1970-01-01");
  expect(yield* issues).toMatchObject([{ botId: chiefId, story: { headline: draft.headline } }]);
  expect(requests).toHaveLength(1);
});
