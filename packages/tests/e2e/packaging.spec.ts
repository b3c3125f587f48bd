import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { root } from "../../../scripts/launcher/dsh.ts";
import { installPlugin, packPlugin, runPluginCommand } from "../../../scripts/launcher/install.ts";
import { expect, test } from "../support/fixtures.ts";
import { searchResults, startProviderServer } from "../support/providerServer.ts";
import { gitIn } from "../support/repositories.ts";
import { answerMemory } from "../support/scriptedModel.ts";
import { isolatedEnv, makeTemporaryFolder, runProgram } from "../support/TestHost.ts";

test("npm start runs on the model that the environment names, and stops its host @long", async ({
  model,
}) => {
  const folder = await makeTemporaryFolder();
  // Longer than a socket's address may be, and not plain ASCII.
  const home = join(folder, `我的 home ${"x".repeat(90)}`);
  const env = {
    ...process.env,
    ...isolatedEnv(model),
    CREW_MODEL_URL: model.url,
    CREW_MODEL: "named",
  };
  const args = ["start", "--silent", "--", "--home", home, "--port", "0", "--no-open"];
  const launcher = spawn("npm", args, { cwd: root, env, stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [line] = await once(createInterface(launcher.stdout), "line");
    const url = /^dsh-crew ready: (http:\S+)$/.exec(line)[1];
    const bin = join(root, "dist", "host", "bin.js");
    const chat = await runProgram(process.execPath, [
      bin,
      "chat",
      "Chief",
      "Launched",
      "--home",
      home,
    ]);
    expect(chat.stdout).toBe("You said: Launched\n");
    expect(model.requestsFor("Launched")[0].body.model).toBe("named");

    launcher.kill("SIGTERM");
    await expect(() => expect(fetch(url)).rejects.toThrow()).toPass({ timeout: 15_000 });
  } finally {
    launcher.kill();
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
});

/** A repository with nothing but the branch that `npm run release` writes, as a git URL. */
const releaseInto = async (folder: string) => {
  const repository = join(folder, "dsh-crew.git");
  gitIn(folder, "init", "--bare", "--initial-branch=release", repository);
  gitIn(repository, "config", "user.name", "Test");
  gitIn(repository, "config", "user.email", "test@example.com");
  const release = await runProgram(process.execPath, [
    join(root, "scripts/release.ts"),
    repository,
  ]);
  expect(release.status, release.stderr).toBe(0);
  return `git+${pathToFileURL(repository).href}#release`;
};

test("the user's data outlasts removal, and an install from the release branch @long", async ({
  ownHost,
}) => {
  const host = await ownHost();
  await host.cli("bots", "add", "Survivor");
  expect(await runPluginCommand(host.home, "remove", "dsh-crew")).toBeUndefined();
  await host.start({ readyPath: "/" });
  expect((await fetch(`${host.url}/api/crew/web/main.js`)).ok).toBe(false);
  await host.stop();

  const folder = await makeTemporaryFolder();
  expect(await runPluginCommand(host.home, "add", await releaseInto(folder))).toBeUndefined();
  await host.start();
  expect((await host.call("bots.list")).map(({ name }) => name)).toContain("Survivor");
  await host.stop();

  // An upgrade is an install over what is there.
  await installPlugin(host.home);
  await host.start();
  expect((await host.call("bots.list")).map(({ name }) => name)).toContain("Survivor");
  rmSync(folder, { recursive: true });
});

const examples = [
  ...readFileSync(join(root, "docs/libraries.md"), "utf8").matchAll(
    /```ts\n\/\/ (.*)\n([^]*?)```/g,
  ),
];

const wrongCall = `
import { CrewClient } from "dsh-crew/rpc";
// @ts-expect-error A name is a string.
CrewClient.use((client) => client["bots.create"]({ name: 7 }));
`;

test("npm installs it with a command line, and typed libraries that run the docs' examples @long", async ({
  host,
  model,
}) => {
  test.slow();
  const cwd = await makeTemporaryFolder();
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  const bin = join(cwd, "node_modules", ".bin", "dsh-crew");
  for (const spec of [await releaseInto(cwd), await packPlugin()]) {
    const install = await runProgram("npm", ["install", "--prefer-offline", spec], { cwd });
    expect(install.status, install.stderr).toBe(0);
    expect((await runProgram(bin, ["bots", "list", "--home", host.home])).stdout).toContain(
      "(chief)",
    );
  }

  for (const [, name, code] of examples) writeFileSync(join(cwd, name), code);
  writeFileSync(join(cwd, "wrong.ts"), wrongCall);
  const types = ["--typeRoots", join(root, "node_modules/@types"), "--types", "node"];
  const checks = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", ...types];
  const files = ["wrong.ts", ...examples.map(([, name]) => name)];
  expect(await runProgram("tsc", [...checks, ...files], { cwd })).toMatchObject({ stdout: "" });

  using search = await startProviderServer(searchResults("Pingjiang tea house"));
  const env = { ...process.env, CREW_URL: host.url, MODEL_URL: model.url, SEARXNG_URL: search.url };
  const run = async (name: string) => {
    const { status, stdout, stderr } = await runProgram(process.execPath, [name], { cwd, env });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  };
  expect(await run("script.ts")).toContain("You said: Hello");
  expect(await run("crew.test.ts")).toContain("pass 1");

  model.on("Which tea", { text: "Longjing." });
  answerMemory(model, () => ({ facts: [{ text: "Only drinks green tea", kind: "preference" }] }));
  expect(await run("app.ts")).toBe("Longjing.\nSecrets sealed: 1\n");
  const [{ everything }] = model.requestsFor("Which tea");
  expect(everything).toContain("Only drinks green tea");
  expect(everything).toContain("Pingjiang tea house");
  expect(JSON.stringify(model.requests)).not.toContain("x7#Lq92m");
  rmSync(cwd, { recursive: true });
});
