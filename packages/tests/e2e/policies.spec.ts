import { teamBudgets, defaultBudgets } from "@dsh-crew/domain";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";
import { type ModelRequest, reportResult, useTool } from "../support/scriptedModel.ts";

const speakerOf = ({ everything }: ModelRequest) => /You are ([\w ]+), a bot/.exec(everything)?.[1];

const addBots = async (host, ...names: Array<string>) => {
  const ids: Array<string> = [];
  for (const name of names) ids.push((await host.addBot({ name })).id);
  return ids;
};

test("a ready-made review chain sends a draft back once, and then passes it", async ({
  host,
  model,
  page,
}) => {
  const chat = await new ChatPage(page).open(host.url);
  await page.goto(`${host.url}/#crew/team?dialog=roles`);
  const offer = page.getByRole("region", { name: "Editorial desk" });
  await offer.getByRole("button", { name: "Add team" }).click();
  await expect(page.getByText("Added Editorial desk.", { exact: true })).toBeVisible();
  const room = (await host.call("rooms.list")).find(({ group }) => group?.policy.auditor);
  await chat.open(host.url, room.id);

  const verdict = (pass, issues = []) => useTool("give_verdict", { pass, issues });
  const plays = {
    Writer: [{ text: "Tea is 9,000 years old" }, { text: "Tea is very old" }],
    "Fact checker": [
      verdict(false, ["No source"]),
      { text: "Fix it" },
      verdict(true),
      { text: "Good" },
    ],
    Editor: [verdict(true), { text: "Print it" }],
  };
  model.on("about tea", (request) => plays[speakerOf(request)].shift());
  await chat.send("Write a line about tea");
  await expect(chat.log).toContainText("Review passed");
  await expect(chat.log).toContainText(/9,000[^]*No source[^]*very old[^]*Print it/);
  await chat.expectAccessible();
});

test("two lanes show a queue, and a spent budget pauses calmly until Continue", async ({
  ownHost,
  model,
  page,
}) => {
  const host = await (await ownHost()).start();
  const botIds = await addBots(host, "Ada", "Bo", "Cy", "Dee");
  const room = await host.addRoom({ name: "Lanes", botIds, lanes: 2 });
  await host.call("settings.set", {
    key: teamBudgets.key,
    value: { ...defaultBudgets, runTurns: 3 },
  });
  const chat = await new ChatPage(page).open(host.url, room.id);

  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  const words = async function* (name) {
    yield `${name} begins`;
    await released;
  };
  model.on("@all go", (request) => ({ text: words(speakerOf(request)) }));
  await chat.send("@all go");
  const track = page.getByRole("list", { name: "Order of speaking" }).getByRole("listitem");
  await expect(track).toHaveText(["Ada speaking", "Bo speaking", "Cy waiting", "Dee waiting"]);
  await expect(chat.bubbles("bot")).toHaveCount(2);
  release();

  await expect(chat.log.getByText("used up its budget")).toHaveCount(1);
  await expect(chat.bubbles("bot")).toHaveCount(3);
  const thread = (await host.call("threads.list")).find(({ id }) => id === room.threadId);
  expect(thread.state).toBe("idle");
  await chat.button("Continue").click();
  await chat.expectAnswer("Dee begins");
  await expect(chat.bubbles("bot")).toHaveCount(4);
});

test("a model picks a department, whose own department answers through it", async ({
  host,
  model,
  page,
}) => {
  const [sales, legal, contracts, ann] = await addBots(host, "Sales", "Legal", "Contracts", "Ann");
  await host.call("bots.setSpecialists", { id: contracts, specialistIds: [ann] });
  await host.call("bots.setSpecialists", { id: legal, specialistIds: [contracts] });
  const policy = { kind: "model" };
  const room = await host.addRoom({ name: "Office", botIds: [sales, legal], policy });
  const chat = await new ChatPage(page).open(host.url, room.id);

  const consult = (name) => useTool("consult_specialists", { parts: [{ name, task: "Check it" }] });
  const plays = {
    Legal: [consult("Contracts"), reportResult],
    Contracts: [consult("Ann"), reportResult],
    Ann: [{ text: "The rent is fair" }],
  };
  model.on(/^/, (request) => {
    const step = plays[speakerOf(request)]?.[request.step] ?? { text: '{"names": ["Legal"]}' };
    return typeof step === "function" ? step(request) : step;
  });
  await chat.send("Is this lease sound?");
  await chat.expectAnswer("The rent is fair");
  await expect(chat.bubbles("bot")).toHaveCount(1);
  await expect(chat.log).not.toContainText("Sales");
});

test("a quote or a delegating phrase chooses who speaks, and nobody else does", async ({
  chat,
  host,
  model,
}) => {
  const botIds = await addBots(host, "Kit", "Lou");
  const room = await host.addRoom({ name: "Quiet", botIds, policy: { kind: "mentions" } });
  await chat.open(host.url, room.id);
  await expect(chat.page.getByRole("heading", { name: "Quiet", exact: true })).toBeVisible();
  model.on(/^/, (request) => ({ text: `${speakerOf(request)} here` }));
  await chat.send("Hello");
  await expect(chat.log).toContainText("Nobody answered");
  await chat.send("让Lou看看");
  await chat.expectAnswer("Lou here");
  await chat.bubbles("bot").last().hover();
  await chat.log.getByRole("button", { name: "Reply" }).last().click();
  await chat.send("And why?");
  await expect(chat.bubbles("bot")).toHaveText(["Lou here", "Lou here"]);
});

test("a task stops at the day's budget, and Continue lets it go on", async ({
  ownHost,
  model,
  page,
}) => {
  const host = await (await ownHost()).start();
  await addBots(host, "Ann");
  const value = { ...defaultBudgets, dailyTokensEach: 1 };
  await host.call("settings.set", { key: teamBudgets.key, value });
  const chat = await new ChatPage(page).open(host.url);
  const notice = chat.log.getByText("Today's budget");
  const cards = chat.log.getByRole("group", { name: "Task for Ann" });
  const task = useTool("give_task", { name: "Ann", task: "Count" });
  let isTaskDue = true;
  model.on(/^/, ({ body }) => {
    const isChief = body.tools?.some((tool) => tool.function.name === "give_task");
    if (!isChief || !isTaskDue) return { text: "Done" };
    isTaskDue = false;
    return task;
  });

  // The first task spends the budget, and the second finds it spent.
  for (const nth of [1, 2]) {
    isTaskDue = true;
    await chat.send(`Hand over task ${nth}`);
    await expect(cards.nth(nth - 1)).toContainText("Incomplete");
    await expect(notice).toHaveCount(nth);
  }
  isTaskDue = true;
  await chat.button("Continue").click();
  await expect(cards.last()).toContainText("Completed");
});
