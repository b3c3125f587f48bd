import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { MessageId, newId, quoteOf, Refused } from "@dsh-crew/domain";
import {
  AgentEvent,
  Blobs,
  BotFolders,
  Hooks,
  Messages,
  Meters,
  Overviews,
  Revisions,
  Runs,
  Store,
} from "@dsh-crew/services";
import { expect } from "@effect/vitest";
import { Deferred, Effect } from "effect";
import { TestClock } from "effect/testing";
import {
  ask,
  chiefId,
  chiefThread,
  messagesIn,
  script,
  send,
  test,
  transcript,
  waitFor,
} from "../support/services.ts";

const post = (fields) => Runs.use((runs) => runs.send({ threadId: chiefThread, ...fields }));
const askWith = (fields) => Effect.tap(post(fields), waitFor);
const withdraw = ({ id }) => Revisions.use((revisions) => revisions.withdraw(id));
const answerAgain = ({ id }) => Revisions.use((revisions) => revisions.answerAgain(id));
const lastMessage = Effect.map(messagesIn(), (items) => items.at(-1));

const attachment = Effect.fn(function* (name, content) {
  const hash = yield* (yield* Blobs).put(new TextEncoder().encode(content));
  return { hash, name, mediaType: "text/plain", bytes: 0 };
});

/** Sends a message, and gives all that the model's session then holds. */
const contextFor = Effect.fn(function* (fields) {
  let seen = "";
  yield* script((turn) => {
    seen = turn.history.map((input) => input.text).join("\n");
    return turn.say("Noted");
  });
  yield* askWith(fields);
  return seen;
});

const pathsIn = (context) =>
  [...context.matchAll(/Attached file: (.+) \(/g)].map(([, path]) => path);

test("withdrawing removes a message, its answers, their steps and quotes of them", function* () {
  const store = yield* Store;
  const removals = [];
  yield* (yield* Hooks).register({
    name: "watcher",
    messagesRemoved: (removal) => Effect.sync(() => void removals.push(removal)),
  });
  yield* ask("Before");
  yield* script((turn) =>
    Effect.andThen(turn.useTool("look", { kind: "harmless" }), turn.say("Heron, I see")),
  );
  const { message } = yield* askWith({ text: "The word is heron" });
  const answer = yield* lastMessage;
  expect(yield* contextFor({ text: "Really?", quote: answer.id })).toContain(
    "In reply to your message:\n> Heron, I see\n\nReally?",
  );

  expect((yield* withdraw(message)).removedIds).toEqual([message.id, answer.id]);
  expect(yield* transcript()).toEqual([
    "user: Before",
    "bot: You said: Before",
    "user: Really?",
    "bot: Noted",
  ]);
  expect(quoteOf((yield* messagesIn())[2])).not.toHaveProperty("text");
  expect(yield* store.select("step", store.sql``)).toEqual([]);
  expect(removals).toMatchObject([{ reason: "withdrawn", turnIds: [answer.turnId] }]);
  const context = yield* contextFor({ text: "After" });
  expect(context).toContain("Before");
  expect(context).not.toMatch(/heron/i);
  expect((yield* Effect.flip(post({ text: "Hm", quote: answer.id }))).reason).toBe("quoteGone");
});

test("withdrawing takes the answers that Retry brought too", function* () {
  yield* script(() => Effect.succeed({ outcome: "failed", problem: { kind: "auth" } }));
  const { message } = yield* askWith({ text: "Try" });
  yield* script((turn) => turn.say("Second time lucky"));
  const run = yield* (yield* Runs).retry((yield* lastMessage).id);
  yield* waitFor({ runId: run.id });
  yield* withdraw(message);
  expect(yield* transcript()).toEqual([]);
  expect(yield* (yield* Overviews).find(chiefThread)).not.toHaveProperty("lastLine");
});

test("withdrawing an addition to a run stops it, and keeps what came before", function* () {
  const [begun, steered] = [yield* Deferred.make(), yield* Deferred.make()];
  yield* script(
    Effect.fn(function* (turn) {
      yield* turn.say("Starting");
      yield* Deferred.succeed(begun, undefined);
      yield* turn.stream(`About ${(yield* turn.nextSteer).text}`);
      yield* Deferred.succeed(steered, undefined);
      return yield* Effect.never;
    }),
  );
  const sent = yield* send("Begin");
  yield* Deferred.await(begun);
  const { message } = yield* send("the addition");
  yield* Deferred.await(steered);
  yield* withdraw(message);
  expect((yield* waitFor(sent)).ending.outcome).toBe("stopped");
  expect(yield* transcript()).toEqual(["user: Begin", "bot: Starting"]);
});

test("an imported message goes with the next speaker's words only", function* () {
  const messages = yield* Messages;
  const authors = [
    { kind: "user" },
    ...["Ann", "Ann", "Bo"].map((name) => ({ kind: "guest", name })),
  ];
  const [first] = yield* (yield* Store).write(
    Effect.forEach(authors, (author, index) =>
      messages.append({
        threadId: chiefThread,
        author,
        parts: [{ type: "text", text: `${index}` }],
      }),
    ),
  );
  yield* withdraw(first);
  expect(yield* transcript()).toEqual(["guest: 3"]);
});

test("nothing is removed if a hook objects, or if the message is a bot's", function* () {
  const { message } = yield* askWith({ text: "Stay" });
  expect((yield* Effect.flip(withdraw(yield* lastMessage))).reason).toBe("notOwnMessage");
  const objection = new Refused({ reason: "no", text: { en: "No", zh: "不" } });
  yield* (yield* Hooks).register({ name: "objector", messagesRemoved: () => objection });
  expect(yield* Effect.flip(withdraw(message))).toBe(objection);
  expect(yield* transcript()).toEqual(["user: Stay", "bot: You said: Stay"]);
});

test("an edit replaces its original once, and a bad edit leaves it", function* () {
  const { message } = yield* askWith({ text: "Frist" });
  yield* ask("Second");
  expect((yield* Effect.flip(post({ text: " ", replaces: message.id })))._tag).toBe("InvalidInput");
  const edit = { text: "First", replaces: message.id, id: newId(MessageId) };
  expect(yield* contextFor(edit)).not.toContain("Frist");
  yield* askWith(edit);
  expect(yield* transcript()).toEqual([
    "user: Second",
    "bot: You said: Second",
    "user: First",
    "bot: Noted",
  ]);
});

test("only the last answer is given again, and the new one belongs to its question", function* () {
  yield* ask("One");
  const early = yield* lastMessage;
  const { message } = yield* askWith({ text: "Two" });
  expect((yield* Effect.flip(answerAgain(early))).reason).toBe("notLastAnswer");
  yield* script((turn) => turn.say(`Again: ${turn.prompt}`));
  yield* waitFor({ runId: (yield* answerAgain(yield* lastMessage)).id });
  expect((yield* transcript()).slice(2)).toEqual(["user: Two", "bot: Again: Two"]);
  yield* withdraw(message);
  expect(yield* transcript()).toEqual(["user: One", "bot: You said: One"]);
});

test("a reaction is one emoji, and setting it twice is setting it once", function* () {
  const revisions = yield* Revisions;
  const { id } = (yield* askWith({ text: "Hi" })).message;
  for (const emoji of ["👍", "👩‍👩‍👧", "👍", "❤️"]) yield* revisions.react(id, emoji, true);
  yield* revisions.react(id, "❤️", false);
  expect((yield* messagesIn())[0].reactions).toEqual(["👍", "👩‍👩‍👧"]);
  expect((yield* Effect.flip(revisions.react(id, "<b>", true)))._tag).toBe("InvalidInput");
});

test("files are copied to the bot, and withdrawn unless it has changed them", function* () {
  const attachments = [yield* attachment("../a.txt", "one"), yield* attachment("b.txt", "two")];
  const [untouched, changed] = pathsIn(yield* contextFor({ text: "", attachments }));
  expect(untouched.startsWith(yield* (yield* BotFolders).prepare(chiefId))).toBe(true);
  expect(readFileSync(untouched, "utf8")).toBe("one");
  writeFileSync(changed, "the bot's work");
  yield* withdraw((yield* messagesIn())[0]);
  expect([existsSync(untouched), existsSync(changed)]).toEqual([false, true]);
});

test("a file is never copied through a link out of the bot's folder", function* () {
  const folder = yield* (yield* BotFolders).prepare(chiefId);
  const outside = join(folder, "..", "outside");
  mkdirSync(outside);
  symlinkSync(outside, join(folder, "attachments"), "junction");
  const context = yield* contextFor({ text: "Here", attachments: [yield* attachment("a", "one")] });
  expect(context).toContain("could not be put in your folder");
  expect(readdirSync(outside)).toEqual([]);
});

test("a file that is not stored, or one too many, is refused", function* () {
  const file = yield* attachment("a.txt", "one");
  const refusal = (attachments) => Effect.flip(post({ text: "Here", attachments }));
  expect((yield* refusal([{ ...file, hash: "../crew.db" }])).message).toContain('"a.txt"');
  expect((yield* refusal(Array(21).fill(file))).message).toContain("20 items");
  expect(yield* transcript()).toEqual([]);
});

test("a thread's usage adds up its turns, and its speed leaves waiting out", function* () {
  const usage = { inputTokens: 10, cachedTokens: 30, outputTokens: 100 };
  yield* script(
    Effect.fn(function* (turn) {
      yield* TestClock.adjust("30 seconds");
      yield* turn.stream("Hel");
      yield* TestClock.adjust("2 seconds");
      yield* turn.request.onEvent(AgentEvent.Usage({ usage }));
      yield* turn.say("Hello");
    }),
  );
  yield* ask("One");
  yield* withdraw((yield* askWith({ text: "Two" })).message);
  expect(yield* (yield* Meters).read(chiefThread)).toEqual({
    inputTokens: 20,
    cachedTokens: 60,
    outputTokens: 200,
    tokensPerSecond: 50,
  });
});
