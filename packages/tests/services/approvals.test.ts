import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { cardOf } from "@dsh-crew/domain";
import { BotFolders, Bots, Cards, Overviews, Paths, Runs } from "@dsh-crew/services";
import { expect } from "@effect/vitest";
import { Effect } from "effect";
import {
  ask,
  chiefId,
  chiefThread,
  messagesIn,
  openCard,
  script,
  send,
  test,
  transcript,
  waitFor,
} from "../support/services.ts";

const shell = (command) => ({ kind: "shell", command, folder: "" });
const write = (path) => ({ kind: "write", path, change: "new" });

/** Has the bot try these actions and then say which were allowed. */
const attempt = (actions, options = {}) =>
  script((turn) =>
    Effect.forEach(actions, (action) => turn.useTool("tool", action), options).pipe(
      Effect.flatMap((verdicts) => turn.say(verdicts.map(({ allowed }) => allowed).join())),
    ),
  );

const setTier = (tier) => Bots.use((bots) => bots.update(chiefId, { tier }));
const lastLine = Effect.map(transcript(), (lines) => lines.at(-1));
const decideNext = (decision) =>
  Effect.flatMap(openCard(), ({ id }) => Cards.use((cards) => cards.decide(id, decision)));

test("view reads, and is refused all else without a card", function* () {
  yield* setTier("view");
  yield* attempt([{ kind: "read", path: "/etc" }, write("a.txt"), shell("ls"), { kind: "other" }]);
  yield* ask("Go");
  expect(yield* transcript()).toEqual(["user: Go", "bot: true,false,false,false"]);
});

test("ask writes at home freely, and asks about a link that leads out", function* () {
  const folder = yield* (yield* BotFolders).prepare(chiefId);
  const outside = dirname((yield* Paths).home);
  symlinkSync(outside, join(folder, "link"));
  yield* attempt([write("new/deep.txt"), write("link/out.txt")]);
  const sent = yield* send("Go");
  expect(cardOf(yield* openCard()).subject).toBe(join(outside, "out.txt"));
  expect((yield* (yield* Overviews).find(chiefThread)).state).toBe("waiting");
  yield* decideNext("refused");
  yield* waitFor(sent);
  expect(yield* lastLine).toBe("bot: true,false");
});

test("even full access keeps file tools out of the host's home, by any path", function* () {
  yield* setTier("full");
  const { home, database } = yield* Paths;
  const folder = yield* (yield* BotFolders).prepare(chiefId);
  mkdirSync(join(home, "skills"));
  symlinkSync(home, join(folder, "link"));
  const refused = [
    { kind: "read", path: database },
    { kind: "read", path: "link/settings.yaml" },
    { kind: "read", path: "../../home/skills/../settings.yaml" },
    { kind: "read", path: "/proc/self/environ" },
    { kind: "search", path: dirname(home) },
    write(join(home, "skills", "new.md")),
  ];
  yield* attempt([...refused, { kind: "read", path: join(home, "skills", "a.md") }, shell("ls")]);
  yield* ask("Go");
  expect(yield* lastLine).toBe(`bot: ${refused.map(() => false).join()},true,true`);
});

test("of two decisions at once, one holds and the other is refused", function* () {
  yield* attempt([shell("touch once")]);
  const sent = yield* send("Go");
  const { id } = yield* openCard();
  const cards = yield* Cards;
  const results = yield* Effect.forEach(
    ["allowedOnce", "refused"],
    (decision) => Effect.result(cards.decide(id, decision)),
    { concurrency: 2 },
  );
  yield* waitFor(sent);
  expect(results.map((result) => result.failure?.reason)).toEqual([undefined, "cardClosed"]);
  expect(yield* lastLine).toBe("bot: true");
});

test("allow for this run covers that kind of call, and ends with the run", function* () {
  yield* attempt([shell("a"), shell("b"), shell("c")], { concurrency: 3 });
  const first = yield* send("Go");
  yield* decideNext("allowedForRun");
  yield* waitFor(first);
  expect((yield* messagesIn()).filter(cardOf)).toHaveLength(1);

  yield* attempt([shell("d"), write("/elsewhere.txt")]);
  const second = yield* send("Again");
  yield* decideNext("allowedForRun");
  expect(cardOf(yield* openCard()).permission).toBe("write");
  yield* decideNext("refused");
  yield* waitFor(second);
  expect(yield* lastLine).toBe("bot: true,false");
});

test("Stop expires an open card, which can then not be allowed", function* () {
  yield* attempt([shell("never")]);
  yield* send("Go");
  const { id } = yield* openCard();
  yield* (yield* Runs).stop(chiefThread);
  expect(cardOf((yield* messagesIn())[1]).status).toBe("expired");
  expect((yield* Effect.flip((yield* Cards).decide(id, "allowedOnce"))).reason).toBe("cardClosed");
});

test("lowering the tier binds a call that is already waiting", function* () {
  yield* attempt([shell("late")]);
  const sent = yield* send("Go");
  yield* openCard();
  yield* setTier("view");
  yield* decideNext("allowedOnce");
  yield* waitFor(sent);
  expect(yield* lastLine).toBe("bot: false");
});

test("a typed reply closes an open question instead of waiting behind it", function* () {
  const questions = [{ question: "Which day?" }];
  yield* script((turn) =>
    turn.request.callTool("ask_user_question", { questions }).pipe(
      Effect.andThen(turn.nextSteer),
      Effect.flatMap(({ text }) => turn.say(`OK, ${text}`)),
    ),
  );
  const sent = yield* send("Book it");
  yield* openCard();
  yield* send("Friday");
  yield* waitFor(sent);
  expect(cardOf((yield* messagesIn())[1]).status).toBe("skipped");
  expect(yield* lastLine).toBe("bot: OK, Friday");
});
