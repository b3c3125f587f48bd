import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.ts";
import { reportResult, useTool } from "../support/scriptedModel.ts";
import { scriptedSettings } from "../support/TestHost.ts";
import { WorkPage } from "../support/WorkPage.ts";

const failures = [
  ["401", { error: { status: 401, message: "Bad key scripted-key" } }, "rejected the API key"],
  ["429", { error: { status: 429, message: "Slow down" } }, "is limiting requests"],
  ["500", { error: { status: 500, message: "Oops" } }, "reported an error"],
  ["broken stream", { text: "Half an ans", after: "cut" }, "broke off"],
];

for (const [name, reply, words] of failures) {
  test(`a provider's ${name} is a card in plain words, with Retry`, async ({ chat, model }) => {
    const prompt = `Provoke a ${name}`;
    model.on(prompt, reply);
    await chat.send(prompt);
    await expect(chat.log.getByText(words)).toBeVisible();
    await expect(chat.bubbles("user")).toHaveText([prompt]);
    await expect(chat.log).not.toContainText("scripted-key");
    await chat.expectAccessible();

    model.on(prompt, { text: "Recovered." });
    await chat.button("Retry").click();
    await chat.expectAnswer("Recovered.");
    await expect(chat.log.getByText(words)).toBeHidden();
    expect(model.requestsFor(prompt).at(-1).everything.split(prompt)).toHaveLength(2);
  });
}

test("a provider that goes silent is a timeout", async ({ ownHost, model }) => {
  const settings = scriptedSettings(model);
  settings["llm-pi-ai"].providers.scripted.streamIdleTimeoutMs = 1000;
  const host = await (await ownHost({ settings })).start();
  model.on("Go silent", { text: "Hm", after: "hang" });
  const { run } = await host.ask((await host.addBot({ name: "Slow" })).threadId, "Go silent");
  expect(run.ending).toMatchObject({ outcome: "failed", problem: { kind: "timeout" } });
});

test("the persona is text, and each request extends the one before", async ({ host, model }) => {
  const instructions = "Say {{x}}, {{model}} and $& exactly.";
  const bot = await host.addBot({
    name: "{{cwd}}",
    instructions,
    routes: [{ provider: "scripted", model: "spare" }],
  });
  for (const text of ["Prefix one", "Prefix two", "Prefix three"]) {
    await host.ask(bot.threadId, text);
  }

  const requests = model.requestsFor("Prefix ").map(({ body }) => body);
  expect(requests.map((body) => body.model)).toEqual(["spare", "spare", "spare"]);
  expect(requests[0].messages[0].content).toContain(instructions);
  expect(requests[0].messages[0].content).toContain("You are {{cwd}},");
  for (const [index, later] of requests.slice(1).entries()) {
    const earlier = requests[index];
    expect(later.tools).toEqual(earlier.tools);
    expect(later.messages.slice(0, earlier.messages.length)).toEqual(earlier.messages);
  }
});

test("glued or cut-off tool arguments never run", async ({ host, bot, model }) => {
  const glued = '{"file_path":"one.txt","content":"1"}{"file_path":"two.txt","content":"2"}';
  const cutOff = '{"file_path":"cut.txt","content":"hal';
  model.on("Send it glued", useTool("write", glued), reportResult);
  model.on("Send it cut", useTool("write", cutOff), reportResult);
  model.on("Hit the limit", { ...useTool("write", cutOff), finish: "length" });

  for (const prompt of ["Send it glued", "Send it cut"]) {
    await host.ask(bot.threadId, prompt);
    expect(model.requestsFor(prompt).at(-1).toolResults[0]).toContain("nothing ran");
  }
  const { run } = await host.ask(bot.threadId, "Hit the limit");
  expect(run.ending).toEqual({ outcome: "incomplete", problem: { kind: "maxTokens" } });
  expect(readdirSync(bot.folder)).toEqual([]);
});

test("reasoning stays with its tool call across a restart, as DeepSeek demands @long", async ({
  ownHost,
  model,
}) => {
  const host = await ownHost({ settings: {} });
  host.env.DEEPSEEK_API_KEY = "test-key";
  await host.start();
  const bot = await host.addBot({ name: "Thinker" });
  const thinking = { ...useTool("glob", { pattern: "*" }), reasoning: "I should look." };
  model.on("Think and look", thinking, { text: "Looked.", reasoning: "Nothing there." });
  model.on("Follow that up", ({ body }) => {
    const calls = body.messages.filter((message) => message.tool_calls);
    return calls.length === 1 && calls[0].reasoning_content === "I should look."
      ? { text: "Followed." }
      : { error: { status: 400, message: "reasoning_content must be passed back" } };
  });

  await host.ask(bot.threadId, "Think and look");
  await host.stop();
  await host.start();
  expect((await host.ask(bot.threadId, "Follow that up")).run.ending).toEqual({
    outcome: "completed",
  });
});

test("three messages sent during a turn are kept in order and folded in", async ({
  chat,
  model,
}) => {
  const gate = Promise.withResolvers();
  model.on("Work slowly", {
    text: (async function* () {
      yield "Working.";
      await gate.promise;
    })(),
  });
  await chat.send("Work slowly");
  await expect(chat.bubbles("bot")).toHaveText(["Working."]);
  for (const text of ["Extra A", "Extra B", "Extra C"]) await chat.send(text);
  await expect(chat.log.getByText("Added to the answer under way")).toHaveCount(3);
  gate.resolve();

  await chat.expectAnswer("You said: Extra C");
  const texts = ["Work slowly", "Working.", "Extra A", "Extra B", "Extra C", "You said: Extra C"];
  await expect(chat.bubbles()).toHaveText(texts);
  expect(model.requestsFor("Extra C").at(-1).everything).toContain("Extra A\nExtra B\nExtra C");
});

test("a bot's session stays out of DSH's sidebar, and goes when the bot does @long", async ({
  chat,
  bot,
  host,
  page,
}) => {
  await chat.send("Out of sight");
  await chat.expectAnswer("You said: Out of sight");
  await chat.button("Work mode").click();
  await expect(chat.button("Bot mode")).toBeVisible();
  await expect(page.locator("#root")).not.toContainText(/Out of sight|dsh-crew|Ungrouped/);
  await chat.button("Bot mode").click();
  await expect(chat.bubbles("user")).toHaveText(["Out of sight"]);

  const sessions = join(host.home, "sessions");
  const folder = join(
    sessions,
    readdirSync(sessions).find((name) => name.includes(bot.id)),
  );
  expect(readdirSync(folder)).toHaveLength(1);
  // DSH rewrites all of this file after every turn, and has to take no bot's session into it.
  await new WorkPage(page).open(host).then((work) => work.send("In sight"));
  const projections = () => readFile(join(host.home, "storages", "session_projcache.json"), "utf8");
  await expect.poll(() => projections().catch(String)).toContain('"sessionStats"');
  expect(await projections()).not.toContain('"crew-');
  writeFileSync(join(bot.folder, "made.txt"), "");
  await host.call("bots.remove", { id: bot.id });
  await expect.poll(() => readdirSync(folder)).toEqual([]);
  expect(existsSync(bot.folder)).toBe(true);
});

test("a Work session is left as it was", async ({ host, model }) => {
  const { workspace } = await host.callDsh("workspace.create", { path: host.folder });
  const { sessionId } = await host.callDsh("session.create", {
    workspaceId: workspace.workspaceId,
  });
  model.on(
    "Plain work",
    useTool("bash", { command: "echo unasked", description: "Echo" }),
    reportResult,
  );
  await host.callDsh("session.prompt", {
    sessionId,
    mode: "queue",
    content: [{ type: "text", text: "Plain work" }],
  });
  const finished = () => model.requestsFor("Plain work").find(({ step }) => step === 1);
  await expect.poll(finished).toBeDefined();
  expect(finished().everything).toContain("You are a coding agent");
  expect(finished().everything).not.toContain("permission tier");
});

test("DSH's own page is sent a Work session's events, and none of a bot's", async ({
  host,
  bot,
}) => {
  const socket = new WebSocket(`${host.url}/api/events.mux`);
  let received = "";
  socket.addEventListener("message", ({ data }) => (received += data));
  await once(socket, "open");
  await host.ask(bot.threadId, "For the bot alone");
  const { workspace } = await host.callDsh("workspace.create", { path: host.folder });
  const { sessionId } = await host.callDsh("session.create", {
    workspaceId: workspace.workspaceId,
  });
  await host.callDsh("session.prompt", {
    sessionId,
    mode: "queue",
    content: [{ type: "text", text: "For Work" }],
  });
  await expect.poll(() => received).toContain("You said: For Work");
  expect(received).not.toContain("For the bot alone");
  socket.close();
});
