import { mkdtempSync } from "node:fs";
import { limits, switchKey } from "@dsh-crew/domain";
import {
  AgentEvent,
  Blobs,
  BotFolders,
  Bots,
  Paths,
  Flags,
  Overviews,
  Runs,
  Settings,
  Tools,
  Revisions,
} from "@dsh-crew/services";
import { expect } from "@effect/vitest";
import { Deferred, Effect } from "effect";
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

const pinned = Flags.use((flags) => flags.withPendingCards(chiefThread));
const partsOfType = (type) =>
  Effect.map(messagesIn(), (all) => all.flatMap((m) => m.parts).filter((p) => p.type === type));

const raise = Effect.fn(function* (...flags) {
  yield* script(({ request }) =>
    Effect.forEach(flags, (flag) => request.callTool("flag", flag), { discard: true }),
  );
  return yield* ask("Check it");
});

/** Plays a turn up to the end of `play`, and stops it there. */
const stopAfter = Effect.fn(function* (play) {
  const reached = yield* Deferred.make();
  yield* script((turn) => Effect.all([play(turn), Deferred.succeed(reached, true), Effect.never]));
  const sent = yield* send("Go");
  yield* Deferred.await(reached);
  yield* (yield* Runs).stop(chiefThread);
  yield* waitFor(sent);
});

test("a reply stopped in the middle of a break keeps its bubbles, and none of the break", function* () {
  yield* stopAfter((turn) => turn.stream("One\n<split>\nTwo\n<spl"));
  expect((yield* partsOfType("text")).map(({ text }) => text)).toEqual(["Go", "One", "Two"]);
});

test("a flag holds up no turn, and stays open through later ones", function* () {
  const flag = { kind: "finding", text: "The backup is stale" };
  expect((yield* raise(flag, flag)).ending).toEqual({ outcome: "completed" });
  yield* stopAfter((turn) => turn.say("Later"));
  expect((yield* (yield* Overviews).find(chiefThread)).state).toBe("idle");
  const [{ id: messageId }, ...others] = yield* pinned;
  expect(others).toEqual([]);

  const before = yield* transcript();
  yield* (yield* Flags).settle({ messageId, outcome: "dismissed" });
  expect(yield* pinned).toEqual([]);
  expect(yield* transcript()).toEqual(before);
});

test("an answer reaches the bot with its question, once", function* () {
  yield* raise({ kind: "question", text: "Which format?", options: ["PDF", "Word"] });
  const heard = yield* Deferred.make();
  yield* script((turn) => Effect.asVoid(Deferred.succeed(heard, turn.prompt)));
  const flags = yield* Flags;
  const [{ id: messageId }] = yield* pinned;
  for (const bad of [{ outcome: "approved" }, { outcome: "answered", reply: " " }]) {
    expect((yield* Effect.flip(flags.settle({ messageId, ...bad })))._tag).toBe("InvalidInput");
  }

  const answer = Effect.isSuccess(flags.settle({ messageId, outcome: "answered", reply: "Word" }));
  expect(yield* Effect.all([answer, answer], { concurrency: 2 })).toEqual([true, false]);
  expect(yield* Deferred.await(heard)).toMatch(/Which format\?.*Word$/s);
  expect((yield* transcript()).filter((line) => line === "user: Word")).toHaveLength(1);
});

test("a blank or oversized flag is refused", function* () {
  for (const text of [" ", "x".repeat(limits.flagLength.max + 1)]) {
    expect((yield* raise({ kind: "finding", text })).ending.outcome).toBe("failed");
  }
  expect(yield* pinned).toEqual([]);
});

test("the switch takes the flag tool away", function* () {
  const names = Effect.map((yield* Tools).entries, (tools) => tools.map(({ name }) => name));
  expect(yield* names).toContain("flag");
  yield* (yield* Settings).set(switchKey("flags"), false);
  expect(yield* names).not.toContain("flag");
});

const browse = (id, subject) => ({
  id,
  tool: "mcp__playwright__browser_navigate",
  action: { kind: "other" },
  input: {},
  subject,
  purpose: "",
  bySubAgent: false,
});

test("browser steps share one card, which a stop ends and no model is shown", function* () {
  yield* (yield* Bots).update(chiefId, { tier: "full" });
  const bytes = new Uint8Array([1, 2, 3]);
  const picture = Effect.succeed({ mediaType: "image/png", bytes });
  yield* stopAfter(({ request, say }) =>
    Effect.all([
      request.authorize(browse("1", "first.example")),
      request.onEvent(AgentEvent.ToolFinished({ callId: "1", failed: false, output: "", picture })),
      say("Next page"),
      request.authorize(browse("2", "second.example")),
    ]),
  );
  const [, words, { parts }] = yield* messagesIn();
  expect(words.parts[0].text).toBe("Next page");
  expect(parts).toMatchObject([
    { status: "ended", steps: [{ status: "done" }, { status: "cut" }] },
  ]);
  expect([...(yield* (yield* Blobs).read(parts[0].steps[0].screenshot.hash))]).toEqual([1, 2, 3]);

  // A new working folder makes the session start over from the stored messages.
  yield* (yield* BotFolders).choose(chiefId, mkdtempSync(`${(yield* Paths).home}-`));
  yield* script((turn) => turn.say(turn.history.map(({ text }) => text).join()));
  yield* ask("Again");
  const replayed = (yield* transcript()).at(-1);
  expect(replayed.match(/replayed\]\n[^,]*/g)).toEqual(["replayed]\nNext page"]);
});

test("a compaction's summary goes when a message before it is withdrawn", function* () {
  const first = yield* send("My PIN is 1234");
  yield* waitFor(first);
  yield* script(({ request }) => request.onEvent(AgentEvent.Compacted({ summary: "PIN: 1234" })));
  yield* ask("More");
  expect((yield* messagesIn()).at(-1)).toMatchObject({
    author: { kind: "system" },
    parts: [{ summary: "PIN: 1234" }],
  });
  yield* (yield* Revisions).withdraw(first.message.id);
  expect(yield* partsOfType("compaction")).toEqual([{ type: "compaction", summary: "" }]);
});
