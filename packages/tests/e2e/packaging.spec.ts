import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { root } from "../../../scripts/launcher/dsh.ts";
import { installPlugin, packPlugin, runPluginCommand } from "../../../scripts/launcher/install.ts";
import { expect, test } from "../support/fixtures.ts";
import { isolatedEnv, makeTemporaryFolder, runProgram } from "../support/TestHost.ts";

test("npm start runs on the model that the environment names, and stops its host", async ({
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

test("removing the plugin leaves the user's data for the next install", async ({ ownHost }) => {
  const host = await ownHost();
  await host.cli("bots", "add", "Survivor");
  expect(await runPluginCommand(host.home, "remove", "dsh-crew")).toBeUndefined();
  await host.start({ readyPath: "/" });
  expect((await fetch(`${host.url}/api/crew/web/main.js`)).ok).toBe(false);
  await host.stop();

  await installPlugin(host.home);
  await host.start();
  expect((await host.call("bots.list")).map(({ name }) => name)).toContain("Survivor");
});

const consumer = `
import { CrewClient } from "dsh-crew/rpc";
import { firstThreadId, Messages, messageText, Runs } from "dsh-crew/services";
import { testLayer } from "dsh-crew/testing";
import { Effect } from "effect";

const embedded = Effect.gen(function* () {
  const runs = yield* Runs;
  const { runId } = yield* runs.send({ threadId: firstThreadId, text: "embedded" });
  yield* runs.wait(runId);
  return (yield* (yield* Messages).ofRun(runId)).map((message) => messageText(message));
}).pipe(Effect.provide(testLayer));

const scripted = Effect.gen(function* () {
  const client = yield* CrewClient;
  // @ts-expect-error A name is a string.
  const wrong = () => client["bots.create"]({ name: 7 });
  return (yield* client["bots.list"]({})).some((bot) => bot.chief);
}).pipe(Effect.provide(CrewClient.layerHttp("HOST_URL")));

console.log(JSON.stringify(await Effect.runPromise(Effect.all([embedded, scripted]))));
`;

test("npm installs the tarball with working, typed libraries and a command line", async ({
  host,
}) => {
  test.slow();
  const cwd = await makeTemporaryFolder();
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  writeFileSync(join(cwd, "app.ts"), consumer.replace("HOST_URL", host.url));
  const install = await runProgram("npm", ["install", "--ignore-scripts", await packPlugin()], {
    cwd,
  });
  expect(install.status, install.stderr).toBe(0);

  const run = await runProgram(process.execPath, ["app.ts"], { cwd });
  expect(JSON.parse(run.stdout || "null"), run.stderr).toEqual([
    ["embedded", "You said: embedded"],
    true,
  ]);
  const checks = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "app.ts"];
  expect(await runProgram("tsc", checks, { cwd })).toMatchObject({ status: 0, stdout: "" });

  const bin = join(cwd, "node_modules", ".bin", "dsh-crew");
  expect((await runProgram(bin, ["bots", "list", "--home", host.home])).stdout).toContain(
    "(chief)",
  );
  const manifest = JSON.parse(
    readFileSync(join(cwd, "node_modules/dsh-crew/package.json"), "utf8"),
  );
  expect(manifest.dependencies).toBeUndefined();
  expect(existsSync(join(cwd, "node_modules/dsh-crew/packages"))).toBe(false);
  rmSync(cwd, { recursive: true });
});
