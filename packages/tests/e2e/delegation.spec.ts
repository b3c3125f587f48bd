import { switchKey } from "@dsh-crew/domain";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";
import { bash, reportResult, useTool } from "../support/scriptedModel.ts";

/** A task holds none of the user's words, so its requests are told apart by the bot's name. */
const playTasks = (model, plays) =>
  model.on(/^$/, (request) => {
    const play = plays[/You are (\w+), a bot/.exec(request.everything)?.[1]];
    return play?.(request) ?? { text: "{}" };
  });

const hanging = () => ({ text: "Half done", after: "hang" });
const toolsIn = ({ body }) => body.tools.map((tool) => tool.function.name);

test("the chief hires and delegates, a department answers once, and Stop ends it all", async ({
  ownHost,
  model,
  page,
}) => {
  const host = await (await ownHost()).start();
  const chat = await new ChatPage(page).open(host.url);
  const card = (name) => chat.log.getByRole("group", { name: `Task for ${name}` });

  model.on(
    "a researcher",
    useTool("create_bot", { name: "Researcher", role: "Finds sources" }),
    useTool("give_task", { name: "Researcher", title: "Tea prices", task: "Find tea prices" }),
    { text: "The researcher is on it." },
    ({ everything }) => ({ text: `In short: ${/Tea costs \d/.exec(everything)}` }),
  );
  playTasks(model, {
    Researcher: ({ step }) => (step === 0 ? bash("echo 3") : { text: "Tea costs 3" }),
  });
  await chat.send("Get me a researcher for tea prices");
  await expect(card("Researcher")).toContainText("Waiting for you");
  await expect(page.getByRole("link", { name: "Waiting for you: Tea prices" })).toBeVisible();
  await chat.expectAccessible();
  await card("Researcher").getByRole("link", { name: "Respond" }).click();
  await expect(chat.log).toContainText("Task from Chief");
  await chat.button("Allow once").click();
  await chat.log.getByRole("link", { name: "Go to that chat" }).click();
  await chat.expectAnswer("In short: Tea costs 3");
  await expect(card("Researcher")).toContainText("Completed");

  const specialists = [await host.addBot({ name: "Ann" }), await host.addBot({ name: "Bob" })];
  const { id } = await host.addBot({ name: "Legal" });
  await host.call("bots.setSpecialists", { id, specialistIds: specialists.map((bot) => bot.id) });
  const parts = specialists.map(({ name }) => ({ name, task: "Check the lease" }));
  const consult = useTool("consult_specialists", { parts });
  model.on("this lease", consult, reportResult);
  playTasks(model, {
    Ann: () => ({ text: "Rent is fair" }),
    Bob: () => ({ text: "Term is long" }),
  });
  await chat.open(host.url, id);
  await expect(card("Researcher")).toBeHidden();
  await chat.send("Review this lease");
  await chat.expectAnswer(/Rent is fair[^]*Term is long/);
  await expect(chat.bubbles("bot")).toHaveCount(1);
  await chat.button("Receipt").last().click();
  await expect(page.getByRole("list", { name: "Done by others" }).getByRole("listitem")).toHaveText(
    [/Ann.*main.*1,203 tokens/, /Bob.*main.*1,203 tokens/],
  );
  await page.keyboard.press("Escape");

  model.on("Hand it to Legal", useTool("give_task", { name: "Legal", task: "Review" }), hanging);
  playTasks(model, { Legal: () => consult, Ann: hanging, Bob: () => bash("ls") });
  const working = async () => (await host.call("threads.list")).filter(({ runId }) => runId);
  const [chief] = await host.call("bots.list");
  await chat.open(host.url, chief.id);
  await expect(card("Researcher")).toBeVisible();
  await chat.send("Hand it to Legal");
  await expect.poll(working).toHaveLength(4);
  await expect(card("Legal")).toContainText("Waiting for you");
  await chat.button("Stop").click();
  await expect(card("Legal")).toContainText("Stopped");
  await expect.poll(working).toEqual([]);

  await chat.send("Hand it to Legal again");
  await expect.poll(working).toHaveLength(4);
  await host.stop("SIGKILL");
  await chat.open((await host.start()).url, chief.id);
  await expect(card("Legal").last()).toContainText("Incomplete");
  await expect(chat.button(/Legal's report.*Incomplete/)).toHaveCount(1);
  await expect(chat.button("Retry")).toBeVisible();
  expect(await working()).toEqual([]);
});

test("a Work session asks a bot, searches roles, and stops the bot when cancelled", async ({
  host,
  model,
}) => {
  await host.addBot({ name: "Helper", tier: "full" });
  const { workspace } = await host.callDsh("workspace.create", { path: host.folder });
  const { sessionId } = await host.callDsh("session.create", {
    workspaceId: workspace.workspaceId,
  });
  const prompt = (text) =>
    host.callDsh("session.prompt", { sessionId, mode: "queue", content: [{ type: "text", text }] });
  const requestAt = async (cue, step) => {
    const find = () => model.requestsFor(cue).find((one) => one.step === step && one.body.tools);
    await expect.poll(find).toBeDefined();
    return find();
  };
  const askHelper = useTool("ask_team", { name: "Helper", task: "Which tier?" });

  let botRequest;
  playTasks(model, {
    Helper: (request) => {
      botRequest = request;
      return { text: /tier is "(\w+)"/.exec(request.everything)[1] };
    },
  });
  model.on("Ask my helper", askHelper, useTool("search_roles", { query: "前端" }), {
    text: "Done",
  });
  await prompt("Ask my helper");
  const { toolResults } = await requestAt("Ask my helper", 2);
  expect(toolResults[0]).toBe("Completed\nask");
  expect(toolResults[1]).toContain("engineering-frontend-developer");
  expect(toolsIn(botRequest)).not.toContain("ask_team");

  playTasks(model, { Helper: hanging });
  model.on("Ask once more", askHelper);
  await prompt("Ask once more");
  const working = async () => (await host.call("threads.list")).filter(({ runId }) => runId);
  await expect.poll(working).toHaveLength(1);
  await host.callDsh("session.cancel", { sessionId });
  await expect.poll(working).toEqual([]);

  for (const value of [false, true]) {
    await host.call("settings.set", { key: switchKey("team"), value });
    await prompt(`The switch is ${value}`);
    const request = await requestAt(`The switch is ${value}`, 0);
    expect(toolsIn(request).includes("ask_team")).toBe(value);
  }
});
