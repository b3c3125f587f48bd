import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync, mkdirSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { CrewClient, rpcPath } from "@dsh-crew/rpc";
import { Effect, Stream } from "effect";
import { WebSocket } from "ws";
import { expect, test } from "../support/fixtures.ts";

const post = async (url: string, body: string, headers = {}) => {
  const outgoing = request(url + rpcPath, { method: "POST", headers }).end(body);
  const [response] = await once(outgoing, "response");
  outgoing.on("error", () => undefined);
  return { status: response.statusCode, body: await text(response) };
};

const call = (tag: string, payload: unknown) =>
  `${JSON.stringify({ _tag: "Request", id: "1", tag, payload, headers: [] })}\n`;

test("a foreign Host or Origin gets 403 on every way in", async ({ host }) => {
  expect((await post(host.url, call("bots.list", {}))).status).toBe(200);
  for (const headers of [{ host: "example.com" }, { origin: "https://example.com" }]) {
    expect((await post(host.url, call("bots.list", {}), headers)).status).toBe(403);

    const [asset] = await once(
      request(`${host.url}/api/crew/web/main.js`, { headers }).end(),
      "response",
    );
    expect(asset.resume().statusCode).toBe(403);

    const [error] = await once(new WebSocket(host.url + rpcPath, { headers }), "error");
    expect(error.message).toContain("403");
  }
});

test("a browser keeps the files that are named by their content, and no other", async ({
  host,
}) => {
  const entry = await fetch(`${host.url}/api/crew/web/main.js`);
  const [path] = /assets\/[\w-]+\.js/.exec(await entry.text());
  const asset = await fetch(`${host.url}/api/crew/web/${path}`);
  expect(entry.headers.get("cache-control")).toBe("no-cache");
  expect(asset.headers.get("cache-control")).toContain("immutable");
});

test("bad requests get typed errors", async ({ host }) => {
  for (const body of [call("bots.create", { name: 7 }), call("no.such", {})]) {
    const [reason] = JSON.parse((await post(host.url, body)).body).exit.cause;
    expect([reason._tag, reason.error._tag]).toEqual(["Fail", "InvalidInput"]);
  }

  const name = "x".repeat(5 * 1024 * 1024);
  for (const headers of [{}, { "transfer-encoding": "chunked" }]) {
    const { status, body } = await post(host.url, call("bots.create", { name }), headers);
    expect([status, JSON.parse(body)._tag]).toEqual([413, "LimitExceeded"]);
  }
  await expect(host.call("bots.create", { name })).rejects.toMatchObject({ limit: "requestBytes" });

  const garbled = await post(host.url, "{not json\n");
  expect([garbled.status, JSON.parse(garbled.body)._tag]).toEqual([400, "InvalidInput"]);
  expect(await host.call("bots.list")).not.toEqual([]);
});

/** Like nginx, it holds a response back until it ends, unless the response asks it not to. */
const startBufferingProxy = async (target: string) => {
  const server = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const upstream = request(target + incoming.url, { method, headers }, async (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers);
      if (answer.headers["x-accel-buffering"] === "no") answer.pipe(outgoing);
      else outgoing.end(await text(answer));
    });
    outgoing.on("close", () => upstream.destroy());
    incoming.pipe(upstream.on("error", () => undefined));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
};

test("behind a buffering proxy each event gets through, and a cut loses none", async ({
  host,
  bot,
}) => {
  const proxy = await startBufferingProxy(host.url);
  const client = CrewClient.layerHttp(`http://127.0.0.1:${proxy.address().port}`);
  const seen: Array<string> = [];
  let since;
  const follow = CrewClient.use((rpc) =>
    Stream.runForEach(rpc["feed.follow"](since ? { since } : {}), (event) =>
      Effect.sync(() => {
        since = event.seq ?? since;
        const threads = event.changes?.filter(({ kind }) => kind === "thread") ?? [];
        seen.push(...threads.filter(({ record }) => record?.roomId === bot.id).map(({ id }) => id));
      }),
    ),
  ).pipe(Effect.provide(client), Effect.ignoreCause);

  const made: Array<string> = [];
  const makeOne = async () => made.push((await host.call("threads.create", { roomId: bot.id })).id);
  const firstConnection = Effect.runPromise(follow);
  await expect.poll(() => since).toBeDefined();
  while (made.length < 5) {
    await makeOne();
    // Each one arrives while the response is still open, before the next is made.
    await expect.poll(() => seen).toEqual(made);
  }
  proxy.closeAllConnections();
  await firstConnection;
  while (made.length < 10) await makeOne();

  const secondConnection = Effect.runPromise(follow);
  await expect.poll(() => seen).toEqual(made);
  await sleep(200);
  expect(seen).toEqual(made);
  proxy.closeAllConnections();
  proxy.close();
  await secondConnection;
});

test("with a damaged database DSH still boots, and says what is wrong @long", async ({
  ownHost,
  page,
}) => {
  const host = await ownHost();
  const file = join(host.home, "crew", "crew.db");
  mkdirSync(join(host.home, "crew"));
  writeFileSync(file, "not a database\n".repeat(400));
  await host.start();

  await page.goto(`${host.url}/#crew`);
  await expect(page.getByRole("alert")).toContainText("damaged and was left untouched");
  await page.getByRole("button", { name: "Work mode" }).click();
  await expect(page.getByRole("button", { name: "Bot mode" })).toBeVisible();

  const doctor = await host.cli("doctor", "--json");
  expect([doctor.status, JSON.parse(doctor.stdout).checks[0]]).toMatchObject([
    1,
    { name: "store", ok: false },
  ]);
  await host.stop();
  expect((await host.cli("bots", "list")).stderr).toContain("damaged");
  expect(readFileSync(file, "utf8")).toBe("not a database\n".repeat(400));
});

test("the command line works with and without a running host @long", async ({ ownHost, model }) => {
  const host = await ownHost();
  const json = async (...args) => JSON.parse((await host.cli(...args, "--json")).stdout);

  expect((await json("doctor")).ok).toBe(true);
  const added = await json("bots", "add", "研究员", "--role", "Finds things", "--tier", "view");
  expect(added).toMatchObject({
    name: "研究员",
    role: "Finds things",
    instructions: "",
    chief: false,
  });
  const offline = await host.cli("chat", "研究员", "Hello");
  expect([offline.status, offline.stderr]).toEqual([
    1,
    expect.stringContaining("host is not running"),
  ]);

  await host.start();
  // A command that is killed leaves its answer unread, which resets the connection.
  const listings = join(host.home, "crew", "hosts");
  const listed = () => readdirSync(listings).find((name) => name.endsWith(".address"));
  await expect.poll(listed).toBeDefined();
  const killed = connect(readFileSync(join(listings, listed()), "utf8")).pause();
  killed.write('{"_tag":"Ping"}\n');
  await sleep(300);
  killed.destroy();

  expect((await host.cli("chat", "研究员", "Hello")).stdout).toBe("You said: Hello\n");
  expect(host.log).not.toContain("Unhandled error");
  expect(await json("chat", added.id, "Again")).toMatchObject({
    outcome: "completed",
    messages: [{ author: "研究员", text: "You said: Again" }],
  });
  const history = await json("history", "list", "研究员", "--limit", "3");
  expect(history.map(({ author }) => author)).toEqual(["研究员", "user", "研究员"]);

  model.on("xxxx", { text: "Noted." });
  const filler = "x".repeat(150_000);
  const { threadId } = await host.addBot({ name: "Bulky" });
  for (let count = 0; count < 8; count++) await host.call("runs.send", { threadId, text: filler });
  // Large enough for the check to run in a worker.
  expect((await json("doctor")).ok).toBe(true);
  await json("bots", "remove", "Bulky");

  model.on("Fail now", { error: { status: 401, message: "No" } });
  const failed = await host.cli("chat", "研究员", "Fail now", "--json");
  expect([failed.status, JSON.parse(failed.stdout).outcome]).toEqual([1, "failed"]);

  expect((await json("bots", "edit", "研究员", "--instructions", "Be brief")).role).toBe(
    "Finds things",
  );
  expect((await json("bots", "remove", "研究员")).id).toBe(added.id);
  expect((await json("call", "bots.list")).map(({ chief }) => chief)).toEqual([true]);

  for (const [status, ...args] of [
    [1, "bots", "remove", "chief"],
    [1, "chat", "nobody", "Hi"],
    [2, "bots", "add", "X", "--tier", "root"],
    [2, "call", "bots.create", "{"],
  ]) {
    expect(await host.cli(...args, "--json")).toMatchObject({ status, stdout: "" });
  }
});
