import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cardOf } from "@dsh-crew/domain";
import { ApprovalRules, BotFolders, Bots, Cards, Overviews, Paths, Runs } from "@dsh-crew/services";
import { expect } from "@effect/vitest";
import { Effect } from "effect";
import {
  chiefId,
  chiefThread,
  openCard,
  script,
  send,
  test,
  waitFor,
} from "../support/services.ts";

const shell = (command, folder = "", tool = "bash") => ({
  tool,
  action: { kind: "shell", command, folder },
});
const write = (path) => ({ tool: "write", action: { kind: "write", path, change: "x" } });
const tool = (name, input) => ({ tool: name, action: { kind: "other" }, input });

/** Has a bot make the call. Gives "ran" or "refused", or the card on which `decision` was made. */
const attempt = Effect.fn(function* (call, decision = "refused", threadId = chiefThread) {
  let verdict;
  yield* script(
    Effect.fn(function* ({ request }) {
      const rest = { id: "1", input: {}, subject: "", purpose: "", bySubAgent: false };
      verdict = yield* request.authorize({ ...rest, ...call });
    }),
  );
  const sent = yield* send("Go", threadId);
  const message = yield* Effect.raceFirst(openCard(threadId), Effect.as(waitFor(sent), undefined));
  if (!message) return verdict.allowed ? "ran" : "refused";
  yield* (yield* Cards).decide(message.id, decision);
  yield* waitFor(sent);
  expect(verdict.allowed).toBe(decision !== "refused");
  return cardOf(message);
});

const asked = expect.objectContaining({ type: "approval" });
const rulesOf = (botId = chiefId) => ApprovalRules.use((rules) => rules.list(botId));
const ownFolder = BotFolders.use((folders) => folders.prepare(chiefId));

test("a rule covers that one command in that folder, until it is revoked", function* () {
  const { covers } = yield* attempt(shell("git status"), "allowedAlways");
  const folder = yield* ownFolder;
  expect(covers).toEqual({ kind: "command", tool: "bash", command: "git status", folder });
  expect(yield* attempt(shell(" git  status", "."))).toBe("ran");
  for (const other of [
    shell("git status; ls"),
    shell("git status\nls"),
    shell("git status > out"),
    shell("git status $(ls)"),
    shell("env git status"),
    shell("git status --short"),
    shell("git status", "elsewhere"),
    shell("git status", "", "pwsh"),
  ]) {
    expect(yield* attempt(other)).toEqual(asked);
  }

  const [rule] = yield* rulesOf();
  expect(rule.covers).toEqual(covers);
  yield* (yield* ApprovalRules).revoke(rule.id);
  expect(yield* attempt(shell("git status"))).toEqual(asked);
});

test("a compound command cannot become a rule, but can still be allowed", function* () {
  const refusal = yield* Effect.flip(attempt(shell("ls && rm a"), "allowedAlways"));
  expect(refusal.reason).toBe("noRule");
  expect(yield* rulesOf()).toEqual([]);
  yield* (yield* Runs).stop(chiefThread);
  expect((yield* attempt(shell("ls && rm a"), "allowedOnce")).risks).toEqual(["irreversible"]);
});

test("a rule belongs to one bot, and goes with it", function* () {
  const bots = yield* Bots;
  const bot = yield* bots.create({ name: "Other" });
  const thread = (yield* (yield* Overviews).list).find(({ roomId }) => roomId === bot.id);
  yield* attempt(tool("mcp__notes__add", {}), "allowedAlways", thread.id);
  expect(yield* attempt(tool("mcp__notes__add", { title: "A" }), "refused", thread.id)).toBe("ran");
  expect(yield* attempt(tool("mcp__notes__add", {}))).toEqual(asked);
  yield* bots.remove(bot.id);
  expect(yield* rulesOf(bot.id)).toEqual([]);
});

test("a rule does not lift the view tier", function* () {
  yield* attempt(shell("ls"), "allowedAlways");
  yield* (yield* Bots).update(chiefId, { tier: "view" });
  expect(yield* attempt(shell("ls"))).toBe("refused");
});

test("a rule for a folder covers its plain files, and never the host's home", function* () {
  const { home } = yield* Paths;
  const parent = dirname(home);
  yield* attempt(write(join(parent, "a.md")), "allowedAlways");
  expect(yield* attempt(write(join(parent, "b.md")))).toBe("ran");
  for (const name of ["sub/c.md", ".bashrc", "server.pem"]) {
    expect(yield* attempt(write(join(parent, name)))).toEqual(asked);
  }
  writeFileSync(join(home, "settings.yaml"), "");
  symlinkSync(join(home, "settings.yaml"), join(parent, "link.md"));
  expect(yield* attempt(write(join(parent, "link.md")))).toBe("refused");
  symlinkSync(join(home, "not-yet.yml"), join(parent, "dangling.md"));
  expect(yield* attempt(write(join(parent, "dangling.md")))).toBe("refused");
  symlinkSync("loop/loop", join(parent, "loop"));
  expect(yield* attempt(write(join(parent, "loop")))).toEqual(asked);
});

test("no rule covers a call that names the host's home, or a tool that takes code", function* () {
  const { home } = yield* Paths;
  const notes = join(yield* ownFolder, "notes");
  mkdirSync(notes);
  yield* attempt(shell("ls notes"), "allowedAlways");
  yield* attempt(tool("mcp__files__read", { path: "notes" }), "allowedAlways");
  rmSync(notes, { recursive: true });
  symlinkSync(home, notes);
  for (const call of [
    shell("ls notes"),
    shell(`grep --file=${home}/keys a`),
    shell("ls", home),
    tool("mcp__files__read", { paths: [`file://${home}/keys`] }),
    tool("mcp__files__read", { command: "a; b" }),
    tool("mcp__box__run_command", {}),
  ]) {
    const card = yield* attempt(call);
    expect([card.type, card.covers]).toEqual(["approval", undefined]);
  }
});
