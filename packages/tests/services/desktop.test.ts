import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  desktopSwitches,
  inertWindow,
  switchKey,
  windowMatches,
  windowMention,
} from "@dsh-crew/domain";
import { Desktop, Paths, Settings } from "@dsh-crew/services";
import { Effect } from "effect";
import * as fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { fakeXprop } from "../support/fakeXprop.ts";
import { gitIn, makeRepository } from "../support/repositories.ts";
import { test } from "../support/services.ts";

let root: string;
beforeEach(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), "crew-desktop-")));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(root, { recursive: true });
});

const folders = (...paths) => Desktop.use((desktop) => desktop.gitFolders(paths));
const statuses = (...paths) =>
  Effect.map(folders(...paths), (all) => all.map(({ status }) => status));
const switchOff = (id) => Settings.use((settings) => settings.set(switchKey(id), false));

describe("the Git overview", () => {
  test("counts what is uncommitted, and says why it cannot", function* () {
    const clean = makeRepository(join(root, "clean"));
    const clone = join(root, "克隆 one");
    gitIn(root, "clone", clean, clone);
    gitIn(clone, "commit", "--allow-empty", "-m", "Second");
    writeFileSync(join(clone, "a.txt"), "changed");
    writeFileSync(join(clone, "new\n1 line"), "");
    const broken = join(root, "broken");
    mkdirSync(broken);
    writeFileSync(join(broken, ".git"), "nonsense");

    expect(yield* statuses(clean, clone, root, join(root, "gone"), broken)).toEqual([
      { kind: "read", branch: "main", changed: 0, untracked: 0, unpushed: 0 },
      { kind: "read", branch: "main", changed: 1, untracked: 1, unpushed: 1 },
      { kind: "noRepository" },
      { kind: "noFolder" },
      { kind: "failed", detail: expect.stringContaining(".git") },
    ]);
    vi.stubEnv("PATH", root);
    expect(yield* statuses(clean)).toEqual([{ kind: "noGit" }]);
    yield* switchOff(desktopSwitches.git);
    expect(yield* statuses(clean)).toEqual([]);
  });

  test("adds linked plugins, each folder once", function* () {
    const profile = join((yield* Paths).home, "profiles", "web");
    const [linked, copied] = [join(root, "linked"), join(root, "copied")];
    const dependencies = { a: `link:${linked}`, b: `file:${copied}`, c: "file:c.tgz", d: "^1" };
    mkdirSync(profile, { recursive: true });
    writeFileSync(join(profile, "package.json"), JSON.stringify({ dependencies }));
    expect(yield* folders(root, linked)).toMatchObject([
      { path: root, isPlugin: false },
      { name: "linked", isPlugin: true },
      { name: "copied", isPlugin: true },
    ]);
  });

  test("runs none of the commands that a plain `git status` does", function* () {
    const marks = join(root, "marks");
    mkdirSync(marks);
    const mark = (name) => `touch '${marks}/${name}'; cat`;
    const files = {
      "a.txt": "a",
      "b.md": "b",
      ".gitattributes": "*.txt filter=One\n*.md filter=two",
    };
    const project = makeRepository(join(root, "project"), files);
    const inner = makeRepository(join(project, "inner"), files);
    gitIn(project, "add", "inner");
    gitIn(project, "commit", "-m", "Submodule");
    gitIn(inner, "config", "filter.One.clean", mark("submodule"));
    gitIn(project, "config", "core.fsmonitor", `touch '${marks}/fsmonitor'; false`);
    // It reads git's greeting and never answers. Were it to exit first, git would carry on.
    gitIn(project, "config", "filter.two.process", `touch '${marks}/process'; exec cat >/dev/null`);
    gitIn(project, "config", "include.path", "more");
    gitIn(project, "config", "-f", ".git/more", "filter.One.clean", mark("included"));
    gitIn(project, "config", "filter.One.required", "true");
    mkdirSync(join(project, ".git/hooks"), { recursive: true });
    const hook = `#!/bin/sh\ntouch '${marks}/hook'`;
    writeFileSync(join(project, ".git/hooks/post-index-change"), hook, { mode: 0o755 });
    for (const file of ["a.txt", "b.md", "inner/a.txt"]) utimesSync(join(project, file), 1, 1);
    const index = readFileSync(join(project, ".git/index"));

    expect(yield* statuses(project)).toMatchObject([{ kind: "read", changed: 0 }]);
    expect(readdirSync(marks)).toEqual([]);
    expect(readFileSync(join(project, ".git/index"))).toEqual(index);

    // The filter that is no real process makes git give up, so it is tried apart.
    expect(() => gitIn(project, "status")).toThrow(/fatal/);
    gitIn(project, "-c", "filter.two.process=", "status");
    expect(readdirSync(marks)).toEqual(["fsmonitor", "hook", "included", "process", "submodule"]);
  });

  test("does not read a repository whose filter it cannot switch off", function* () {
    const project = makeRepository(root, { "a.txt": "a", ".gitattributes": "*.txt filter=a=b" });
    gitIn(project, "config", "filter.a=b.clean", "touch mark; cat");
    utimesSync(join(project, "a.txt"), 1, 1);
    expect(yield* statuses(project)).toMatchObject([{ kind: "failed" }]);
    expect(existsSync(join(project, "mark"))).toBe(false);
  });
});

describe.runIf(process.platform === "linux")("open windows on X11", () => {
  const windows = Desktop.use((desktop) => desktop.windows);

  test("come foreground first, without panels, and not at all where unavailable", function* () {
    const env = fakeXprop(root, [
      { title: "Bottom", program: "XTerm" },
      { title: "周报\n第二行", program: "Writer", active: "yes" },
      { program: "Closed meanwhile" },
      { title: "Top", program: "Firefox" },
      { title: "Panel", program: "Panel", type: "DOCK" },
    ]);
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    expect(yield* windows).toEqual([
      { title: "周报 第二行", program: "Writer" },
      { title: "Top", program: "Firefox" },
      { title: "Bottom", program: "XTerm" },
    ]);
    vi.stubEnv("PATH", join(root, "empty"));
    expect(yield* windows).toEqual([]);
    vi.stubEnv("PATH", env.PATH);
    yield* switchOff(desktopSwitches.windows);
    expect(yield* windows).toEqual([]);
  });
});

describe("a window's mention", () => {
  it("keeps any title inside its quotes, on one line, referring to nothing", async () => {
    const unit = fc.oneof(
      fc.constantFrom('"', "\\", "]", "@", "\n", "\u202E"),
      fc.string({ unit: "grapheme" }),
    );
    const staysText = fc.property(fc.string({ unit }), (title) => {
      const window = inertWindow({ title, program: "Editor" });
      const quoted = /^\[Open window: program "Editor", title (".*")\] $/.exec(
        windowMention(window),
      )[1];
      expect(JSON.parse(quoted)).toBe(window.title);
      expect(quoted).not.toMatch(/[@\u202E]/);
    });
    await fc.assert(staysText, { seed: 1 });
  });

  it("is not offered for ordinary Chinese", () => {
    const window = { title: "我的周报 - 文档", program: "WPS" };
    const queries = ["", "周报", "wps", "我", "我们明天开会"];
    expect(queries.filter((query) => windowMatches(window, query))).toEqual(["", "周报", "wps"]);
  });
});
