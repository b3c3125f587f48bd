import { spawn } from "node:child_process";
import { mkdtemp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { profileOf } from "../../../scripts/launcher/install.ts";
import { expect, test } from "../support/fixtures.ts";
import { reportResult, useTool } from "../support/scriptedModel.ts";
import { scriptedSettings } from "../support/TestHost.ts";
import { WorkPage } from "../support/WorkPage.ts";

/** Answers memory's requests in the background, which have no prompt of the user's. */
const answerMemory = (model, answer) =>
  model.on(/^$/, ({ everything }) => ({
    text: JSON.stringify(everything.includes("long-term memory") ? answer(everything) : {}),
  }));

const lastRequest = (model, cue: string) =>
  model.requestsFor(cue).findLast(({ body }) => body.tools);
const newThread = async (host, roomId) => (await host.call("threads.create", { roomId })).id;

test("a preference stated in Work reaches a new session after a restart, from the stored queue @long", async ({
  host,
  model,
  page,
}) => {
  const work = await new WorkPage(page).open(host);
  await work.send("Set up the project, and from now on indent with tabs");
  await expect(page.getByText("You said: Set up the project")).toBeVisible();
  await expect.poll(async () => (await host.call("memory.status")).queue.waiting).toBe(1);

  await host.stop("SIGKILL");
  answerMemory(model, () => ({ facts: [{ text: "Indent with tabs", kind: "preference" }] }));
  await host.start();
  await host.call("memory.capture");
  const [fact] = (await host.call("memory.facts")).items;
  expect(fact).toMatchObject({ owner: "work", source: { conversationId: work.sessionId } });

  const next = await new WorkPage(page).open(host);
  await next.send("Write a script");
  await expect(page.getByText("You said: Write a script")).toBeVisible();
  expect(lastRequest(model, "Write a script").everything).toContain("Indent with tabs");
  await expect(page.getByText("You said: Set up the project")).toBeHidden();
  await next.send("And another");
  await expect(page.getByText("You said: And another")).toBeVisible();
  expect(lastRequest(model, "And another").everything.match(/Indent with tabs/g)).toHaveLength(1);

  await page.goto(`${host.url}/#crew/memory`);
  await page.getByRole("button", { name: "Source" }).click();
  await expect(page.getByText("You said: Set up the project")).toBeVisible();

  // Once it is forgotten, the session that was given it loses it, and its source is told.
  await host.call("memory.forget", { id: fact.id });
  model.on("Go on", useTool("memory_remember", { text: "Indent with tabs" }), reportResult);
  await work.send("Go on");
  await expect(page.getByText("has had this forgotten").first()).toBeVisible();
  expect(lastRequest(model, "Go on").everything.match(/had memory forget/g)).toHaveLength(1);
  const content = [{ type: "text", text: "A third" }];
  await host.callDsh("session.prompt", { sessionId: next.sessionId, mode: "queue", content });
  await expect.poll(() => lastRequest(model, "A third")?.everything).toContain("is withdrawn");
  expect(lastRequest(model, "A third").everything).not.toMatch(/indent with tabs/i);
  expect((await host.call("memory.facts")).items).toEqual([]);
});

test("a correction replaces, forgetting holds, and no other bot is told", async ({
  chat,
  host,
  bot,
  model,
  page,
}) => {
  await chat.send("remember: I live in Suzhou");
  await chat.expectAnswer("Suzhou");
  await chat.send("记住：我搬到成都了");
  await chat.expectAnswer("成都");

  const threadId = await newThread(host, bot.id);
  await page.goto(`${host.url}/#crew/chat/${bot.id}/${threadId}`);
  await expect(chat.bubbles("user")).toHaveCount(0);
  model.on("我搬到哪里了", { text: "成都。" });
  await chat.send("我搬到哪里了？Do I live there?");
  await chat.expectAnswer("成都。");
  expect(lastRequest(model, "我搬到哪里了").everything).toContain("成都");
  expect(lastRequest(model, "我搬到哪里了").everything).not.toContain("Suzhou");
  await expect(chat.bubbles("user")).toHaveText(["我搬到哪里了？Do I live there?"]);
  await chat.button("Receipt").click();
  await expect(page.getByRole("dialog")).toContainText(
    /Memory used.*我搬到成都了.*Fact that matches/,
  );
  await page.keyboard.press("Escape");

  const other = await host.addBot({ name: `Not ${bot.name}` });
  await host.ask(other.threadId, "别人问：我搬到哪里了？");
  expect(lastRequest(model, "别人问").everything).not.toContain("成都");

  await page.goto(`${host.url}/#crew/memory/facts/${bot.id}`);
  await chat.button("我搬到成都了").click();
  await expect(page.getByRole("dialog").locator("del")).toHaveText("I live in Suzhou");
  await page.keyboard.press("Escape");
  await chat.button("More").click();
  await page.getByRole("menuitem", { name: "Forget" }).click();
  await chat.button("Forget").click();
  await expect(page.getByText("Nothing remembered yet")).toBeVisible();

  await host.ask(await newThread(host, bot.id), "再问一次：我搬到哪里了？Where do I live?");
  expect(lastRequest(model, "再问一次").everything).not.toMatch(/成都|Suzhou/);
  expect((await host.cli("history", "list", bot.name)).stdout).toContain("Suzhou");
});

test("over 20 turns with differing recall and a write, each request starts with the last", async ({
  host,
  bot,
  model,
}) => {
  const things = "kettle bicycle piano garden violin kayak camera telescope parrot canoe".split(
    " ",
  );
  for (const thing of things) {
    await host.call("memory.add", { owner: bot.id, text: `The ${thing} was a gift` });
  }
  model.on("Question 7:", useTool("memory_remember", { text: "The drum is loud" }), reportResult);
  for (let turn = 0; turn < 20; turn++) {
    await host.ask(bot.threadId, `Question ${turn}: was the ${things[turn % 10]} a gift?`);
  }

  const bodies = model.requestsFor("Question ").map(({ body }) => body);
  expect(bodies).toHaveLength(21);
  for (const [index, { tools, messages }] of bodies.slice(0, -1).entries()) {
    expect(bodies[index + 1].tools).toEqual(tools);
    expect(bodies[index + 1].messages.slice(0, messages.length)).toEqual(messages);
  }
  const { everything } = model.requestsFor("Question 19")[0];
  expect(everything.match(/The \w+ was a gift/g)).toHaveLength(10);
  expect(everything).toContain("Saved (id");
});

test("the working state is in the first request after a compaction", async ({ ownHost, model }) => {
  const settings = scriptedSettings(model);
  settings["llm-pi-ai"].providers.scripted.models[0].contextWindow = 24_000;
  const host = await (await ownHost({ settings })).start();
  const bot = await host.addBot({ name: "Migrator" });
  model.on(/checkpoint/i, { text: "Long reports were sent." });
  model.on("Begin", useTool("memory_state", { text: "Three of nine tables done" }), {
    text: "Begun.",
  });
  model.on(/^Report \d/, { text: "Noted." });
  await host.ask(bot.threadId, "Begin");
  for (const number of [1, 2, 3, 4]) {
    await host.ask(bot.threadId, `Report ${number}: ${"sales rose. ".repeat(1400)}`);
  }

  const compacted = model
    .requestsFor("Report")
    .filter(({ everything }) => everything.includes("Long reports were sent."));
  expect(compacted[0].everything).not.toContain("Begun.");
  expect(compacted[0].everything).toContain("Three of nine tables done");
});

test("the page adds, edits, shares, tries, consolidates, undoes, exports and imports", async ({
  chat,
  host,
  bot,
  model,
  page,
}) => {
  await page.goto(`${host.url}/#crew/memory/facts/${bot.id}`);
  const dialog = page.getByRole("dialog");
  const rows = page.getByRole("main").getByRole("listitem");
  const choose = async (menu, item) => {
    await chat.button(menu).first().click();
    await page.getByRole("menuitem", { name: item }).click();
  };
  for (const fact of ["I drink oolong", "I buy tea in Hangzhou"]) {
    await chat.button("Add a fact").first().click();
    await dialog.getByLabel("Fact").fill(fact);
    await chat.button("Add").click();
    await expect(rows.first()).toContainText(fact);
  }
  await chat.button("I drink oolong").click();
  await dialog.getByLabel("Tags").fill("drinks，daily");
  await dialog.getByLabel("Importance").selectOption("Essential");
  await chat.button("Save").click();
  await expect(rows.last()).toContainText("#drinks#daily");
  await choose("More", "Pin");
  await expect(rows.first().getByLabel("Pinned")).toBeVisible();
  await choose("More", "Share with all");
  await expect(rows.first()).toContainText("Shared");
  await choose("More", "Stop sharing");
  await chat.expectAccessible();

  await page.getByRole("searchbox").fill("oolong");
  await expect(rows).toHaveCount(1);
  await chat.button("Try a query").click();
  await chat.button("Score").first().click();
  await expect(rows.first()).toContainText(/I drink oolong.*Words matched.*oolong/);
  await page.getByRole("searchbox").clear();

  await chat.button("Topics").click();
  await chat.button("Consolidate now").click();
  // A failed capture of another test shows the same words.
  await expect
    .poll(async () => (await host.call("memory.status")).consolidation?.failure)
    .toBeDefined();
  await expect(page.getByText("did not answer in the form asked for").first()).toBeVisible();
  answerMemory(model, () => ({
    merges: [],
    topics: [{ title: "Tea", markdown: "**Oolong** from Hangzhou", facts: [0, 1] }],
  }));
  await chat.button("Consolidate now").click();
  await expect(rows).toContainText(["TeaOolong from Hangzhou"]);
  await chat.button("Activity").click();
  await chat.expectAccessible();
  await chat.button("Undo").click();
  await chat.button("Topics").click();
  await expect(page.getByText("No topics yet")).toBeVisible();

  await chat.button("Facts").click();
  const download = page.waitForEvent("download");
  await choose("Manage memory", "Export");
  const buffer = await readFile(await (await download).path());
  await choose("Manage memory", "Forget today");
  await chat.button("Forget").click();
  await expect(rows).toHaveCount(1);
  await choose("Manage memory", "Import");
  await dialog
    .locator("input[type=file]")
    .setInputFiles({ name: "memory.md", mimeType: "text/markdown", buffer });
  await chat.button("Import").click();
  await expect(page.getByText("Added 1; 1 known already.").first()).toBeVisible();
  await expect(rows).toHaveCount(2);
});

test("a chat's panel shows its memory and a failed capture, and a workspace has its switches", async ({
  chat,
  host,
  bot,
  model,
  page,
}) => {
  await host.call("bots.chooseFolder", {
    id: bot.id,
    path: await mkdtemp(join(host.folder, "shop-")),
  });
  await chat.send("I run the night shift");
  await chat.expectAnswer("night shift");
  await host.call("memory.capture");
  await chat.button("Side panel").click();
  await page.getByRole("tab", { name: "Memory" }).click();
  await page.getByRole("link", { name: "Details" }).click();

  const fact = { text: "Runs the night shift", workspaceOnly: true };
  answerMemory(model, () => ({ facts: [fact], summary: "On shifts." }));
  await chat.button("Capture now").click();
  await chat.button("Facts").click();
  await page
    .getByRole("listitem")
    .filter({ hasText: fact.text })
    .getByRole("link", { name: "Source" })
    .click();
  await expect(chat.bubbles("user")).toHaveText(["I run the night shift"]);
  await expect(chat.button(fact.text)).toBeVisible();
  await chat.button("Summary").click();
  await expect(page.getByText("On shifts.")).toBeVisible();

  const [{ workspaceId }] = (await host.call("memory.facts", { owner: bot.id })).items;
  await page.goto(`${host.url}/#crew/memory/facts/all/${workspaceId}`);
  await chat.button("Workspace settings").click();
  await chat.button("Clear").click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Clear" }).click();
  // A toast that is newer than the dialog does not keep Escape from it.
  await expect(page.getByRole("alertdialog")).toBeHidden();
  await page.getByLabel("Name").press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await chat.button("Workspace settings").click();
  await page.getByLabel("Name").fill("Shop");
  await page.getByRole("switch", { name: "Inject" }).click();
  await chat.button("Save").click();
  await expect(page.getByText("Nothing remembered yet")).toBeVisible();
  expect(await host.call("memory.workspaces")).toContainEqual({
    id: workspaceId,
    name: "Shop",
    records: true,
    injects: false,
  });
});

test("the command line and the MCP server reach the same memory", async ({ host, bot }) => {
  const json = async (...args) => JSON.parse((await host.cli("memory", ...args, "--json")).stdout);
  const { id } = await json("add", "The boiler is serviced in May", "--bot", bot.name);
  expect((await json("recall", "boiler service", "--bot", bot.name)).hits).toMatchObject([
    { id, layer: "fact" },
  ]);

  const bin = join(profileOf(host.home), "node_modules", "dsh-crew", "dist", "host", "bin.js");
  const server = spawn(process.execPath, [bin, "mcp", "--home", host.home, "--bot", bot.name]);
  const clientInfo = { name: "test", version: "1" };
  const messages = [
    {
      id: 1,
      method: "initialize",
      params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo },
    },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/list" },
    {
      id: 3,
      method: "tools/call",
      params: { name: "memory_search", arguments: { query: "boiler" } },
    },
    {
      id: 4,
      method: "tools/call",
      params: { name: "memory_remember", arguments: { text: "The roof leaks" } },
    },
    { id: 5, method: "tools/call", params: { name: "memory_read", arguments: {} } },
  ];
  server.stdin.end(
    messages.map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`).join(""),
  );
  const replies = (await readAll(server.stdout))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const resultOf = (number) => replies.find((reply) => reply.id === number).result;
  expect(resultOf(2).tools).toHaveLength(5);
  expect(resultOf(3).content[0].text).toContain("serviced in May");
  expect(resultOf(5).isError).toBe(true);

  await json("forget", id);
  expect(await json("list", "--bot", bot.name)).toMatchObject([{ text: "The roof leaks" }]);
  expect((await host.cli("memory", "forget", id)).status).toBe(1);
});
