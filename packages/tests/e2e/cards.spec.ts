import { switchKey } from "@dsh-crew/domain";
import {
  cardIn,
  counterPage,
  example,
  fence,
  flowchart,
  largeTable,
  pageOf,
  protoTabs,
  replyWith,
} from "../support/cards.ts";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";
import { reportResult, useTool } from "../support/scriptedModel.ts";
import { WorkPage } from "../support/WorkPage.ts";

const button = (card, name) => card.getByRole("button", { name, exact: typeof name === "string" });
const firstCells = (card) => card.locator("tbody tr td:first-child");

/** Reloads once the host holds `text` in the state of one of the chat's cards. */
const reloadAfter = async (text: string, { page, host }, chatId) => {
  await expect
    .poll(async () => JSON.stringify(await host.call("cardStates.list", { chatId })))
    .toContain(text);
  await page.reload();
};

test("every native kind works, fills the composer and keeps its state", async ({
  page,
  host,
  chat,
  model,
  bot,
}) => {
  const kinds = "slider table checklist tabs kanban timeline diff tree gauge quiz piano chart";
  model.on(
    "everything",
    replyWith(...kinds.split(" ").map((kind) => example(kind)), fence("diagram", flowchart)),
  );
  await chat.send("Show everything");
  const [slider, table, checklist, tabs, kanban, timeline, diff, tree, gauge, quiz, piano, chart] =
    kinds.split(" ").map((kind) => cardIn(page, kind));
  const expectResult = async (card, text) => {
    await button(card, "Add to message").click();
    await expect(chat.composer).toHaveValue(text);
    await chat.composer.clear();
  };

  await slider.getByRole("slider").press("ArrowRight");
  await expectResult(slider, "Pancakes\n5 people\nFlour: 300 g\nEggs: 3");
  await button(table, "Minutes").click();
  await expect(firstCells(table)).toHaveText(["G7505", "G7331", "D3125"]);
  await expectResult(table, /\| --- \|\n\| G7505 \| 09:12 \| 45 \|/);
  await checklist.getByLabel("Charger").check();
  await expectResult(checklist, /- \[ \] Passport\n- \[x\] Charger/);
  await tabs.getByRole("tab", { name: "Flat" }).click();
  await expectResult(tabs, "Where to stay\nFlat: In the old town");

  await expect(timeline.locator("[aria-current=step]")).toContainText("Pack");
  await expect(gauge.getByRole("figure").first()).toHaveText("82%DiskWarning");
  await expect(cardIn(page, "diagram")).toContainText("In time?");
  await expect(diff.locator("mark")).toHaveText(["3", "5"]);
  await button(diff, "Split").click();
  await button(tree, "src").click();
  await button(quiz, "Venus").click();
  await expectResult(quiz, "Planets\n0 of 1 right\n✗ Which is nearest the Sun? Venus");
  await button(piano, "E4").click();
  await page.keyboard.press("g");
  await expectResult(piano, "Try the melody\nE4 G4");

  await button(kanban, "Record a demo").press("ArrowRight");
  await page.keyboard.press("ArrowUp");
  await kanban.evaluate((card) => card.scrollIntoView({ block: "center" }));
  await button(kanban, /Write the notes/).hover();
  const done = await kanban.getByText(/^Done/).boundingBox();
  await page.mouse.down();
  await page.mouse.move(done.x + 40, done.y + 20, { steps: 5 });
  await page.mouse.up();
  await expect(kanban.getByRole("list", { name: "Done" })).toContainText("Write the notes");
  // A click in the first moments after a drop is ignored.
  await chat.expectAccessible();
  await expectResult(kanban, /To do: –\nDoing: Record a demo; Fix the login\nDone: Write the/);
  await button(chart, /Shop/).click();
  await button(chart, "Lines").click();

  await reloadAfter('"look":"line"', { page, host }, bot.threadId);
  await expect(slider).toContainText("300 g");
  await expect(firstCells(table)).toHaveText(["G7505", "G7331", "D3125"]);
  await expect(checklist.getByLabel("Charger")).toBeChecked();
  await expect(tabs.getByRole("tabpanel")).toContainText("¥420");
  await expect(kanban.getByRole("list", { name: "Done" })).toContainText("Write the notes");
  await expect(diff.getByText("timeout: 10")).toHaveCount(2);
  await expect(tree.getByText("routes.ts")).toBeHidden();
  await expect(quiz).toContainText("Not quite. It orbits at 0.39 AU.");
  await expect(piano).toContainText("E4 G4");
  await expect(chart.locator("svg[aria-hidden] g > circle")).toHaveCount(4);
  expect(model.requestsFor("5 people")).toEqual([]);
});

test("a board takes a finger's drag on a phone", async ({ browser, host, model, bot }) => {
  model.on("board", replyWith(example("kanban")));
  await host.ask(bot.threadId, "A board, please");
  const page = await browser.newPage({ viewport: { width: 390, height: 800 }, hasTouch: true });
  await new ChatPage(page).open(host.url, bot.id);
  const screen = await page.context().newCDPSession(page);
  const touch = async (type, target?) => {
    const box = await target?.boundingBox();
    const touchPoints = box ? [{ x: box.x + 30, y: box.y + 12 }] : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  const note = button(cardIn(page, "kanban"), "Record a demo");
  await note.hover();
  await touch("touchStart", note);
  await expect(note).toHaveAttribute("data-lifted", "true");
  await touch("touchMove", page.getByText(/^Done/));
  await expect(page.locator("div[data-over=true]")).toBeVisible();
  await touch("touchEnd");
  await expect(page.getByRole("list", { name: "Done" })).toContainText("Record a demo");
  await page.close();
});

test("a long table sorts, filters and scrolls, also in full screen", async ({
  page,
  chat,
  model,
}) => {
  model.on("orders", replyWith(fence("iu", largeTable(10_000))));
  await chat.send("List the orders");
  const table = cardIn(page, "table");
  const totals = table.locator("tbody td:last-child");
  await button(table, "Full screen").click();
  await expect(page.getByRole("dialog")).toHaveJSProperty("offsetHeight", 800);
  await button(table, "Total").click();
  await button(table, "Total").click();
  await expect(totals.first()).toHaveText("9999");
  await table.getByRole("region").press("End");
  await expect(totals.last()).toHaveText("0");
  await expect(totals.last()).toBeInViewport();
  expect(await totals.count()).toBeLessThan(60);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await table.getByRole("searchbox").fill("émile 999");
  await expect(totals).toHaveText(["9997", "9992"]);
});

test("choice cards answer once, whichever tab is used @long", async ({
  page,
  context,
  host,
  chat,
  model,
  bot,
}) => {
  const fields = [
    { label: "Name", required: true },
    { label: "Door code", type: "password" },
    { label: "Note" },
  ];
  model.on(
    "ask me",
    replyWith(example("options"), example("buttons"), example("form", { fields })),
  );
  await chat.send("Please ask me");
  const other = (await new ChatPage(await context.newPage()).open(host.url, bot.id)).page;

  await cardIn(page, "options").getByLabel("Friendly").check();
  await expect(cardIn(other, "options").getByLabel("Friendly")).toBeChecked();
  await button(cardIn(other, "options"), "Send answer").click();
  await chat.expectAnswer("You said: Friendly");
  await expect(cardIn(page, "options").getByLabel("Formal")).toBeDisabled();
  await button(cardIn(page, "buttons"), "Make it shorter").click();
  await chat.expectAnswer("You said: Make it shorter");
  await expect(button(cardIn(other, "buttons"), "Looks good")).toBeDisabled();

  const form = cardIn(page, "form");
  const key = "ghp_Zk3vQ8rT1mWx7LpC5nYb2HdJ9sFa4GeU6oKi";
  await form.getByLabel("Door code").fill("open-sesame");
  await form.getByLabel("Note").fill(key);
  await button(form, "Send answer").click();
  await expect(form).toContainText("This is required.");
  await form.getByLabel("Name").fill("林");
  await expect(cardIn(other, "form").getByLabel("Name")).toHaveValue("林");
  expect(JSON.stringify(await host.call("cardStates.list", { chatId: bot.threadId }))).not.toMatch(
    /sesame|ghp_/,
  );
  await form.getByLabel("Door code").clear();
  await form.getByLabel("Note").clear();

  const enterSubmits = (init) =>
    form.getByLabel("Name").evaluate((field, details) => {
      const event = { key: "Enter", bubbles: true, cancelable: true, ...details };
      return field.dispatchEvent(new KeyboardEvent("keydown", event));
    }, init);
  expect(await enterSubmits({ isComposing: true })).toBe(false);
  expect(await enterSubmits({ keyCode: 229 })).toBe(false);
  await form.getByLabel("Name").press("Enter");
  await chat.expectAnswer("Name: 林");
  await expect(cardIn(other, "form")).toContainText("Answered");
  const { items } = await host.call("messages.page", { threadId: bot.threadId, limit: 50 });
  expect(items.filter(({ author }) => author.kind === "user")).toHaveLength(4);
  await chat.expectAccessible();
});

test("what is no card shows as code, and only a bot's fences are cards", async ({
  page,
  chat,
  model,
}) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.reload();
  model.on("mine", { text: "Noted." });
  await chat.send(`This is mine:\n${example("checklist")}`);
  await chat.expectAnswer("Noted.");
  expect(loaded.filter((url) => /(Fence|Thread|Session)Card/.test(url))).toEqual([]);

  const fences = [fence("iu", "{]"), fence("iu", { kind: "weather" }), fence("html", "")];
  // A kind whose code does not load crashes as it is drawn.
  await page.route("**/KanbanCard-*.js", (route) => route.abort());
  fences.push(example("kanban"));
  model.on("broken", replyWith(...fences, fence("proto-tabs", protoTabs), "```html\n<p>Hal"));
  await chat.send("Some broken ones");
  await expect(page.locator("[data-not-a-card]")).toHaveText([
    /\{\].*not one valid JSON object/,
    /no kind of card called "weather"/,
    /It is empty/,
    /Record a demo.*Drawing it failed/,
    /<p>Hal.*cut off/,
  ]);
  await expect(page.locator("[data-card]")).toHaveText([/Pay as you go/]);
  expect(loaded.filter((url) => url.includes("ThreadCard"))).not.toEqual([]);
});

test("the guide loads on demand, and the switch removes it, the briefing and the cards", async ({
  page,
  host,
  chat,
  model,
  bot,
}) => {
  const sent = (cue) => model.requestsFor(cue).findLast(({ body }) => body.tools).everything;
  model.on("a list", replyWith(example("checklist")));
  await host.ask(bot.threadId, "Make a list");
  expect(sent("a list")).toContain("interactive cards");
  expect(sent("a list")).not.toContain("### kanban");
  await host.ask(bot.threadId, "/iu for my trip");
  expect(sent("my trip")).toContain("### kanban");
  model.on("read up", useTool("skill", { name: "iu" }), (request) => ({
    text: reportResult(request).text.includes("### kanban") ? "I have it." : "No guide.",
  }));
  await chat.send("Please read up");
  await chat.expectAnswer("I have it.");

  await host.call("settings.set", { key: switchKey("cards"), value: false });
  try {
    await expect(chat.bubbles("bot").first()).toContainText('"kind":"checklist"');
    await expect(cardIn(page, "checklist")).toBeHidden();
    await host.ask((await host.addBot({ name: `${bot.name} too` })).threadId, "/iu once more");
    expect(sent("once more")).not.toMatch(/interactive card|### kanban/);
  } finally {
    await host.call("settings.set", { key: switchKey("cards"), value: true });
  }
});

test("cards work in a Work session, and keep their state", async ({ page, host, model }) => {
  const html = fence("html", counterPage({ saves: true }));
  model.on("my tools", replyWith("Here.", html, example("table"), example("form")));
  const work = await new WorkPage(page).open(host);
  await work.send("Show my tools");
  const [counter, table, form] = ["html", "table", "form"].map((kind) => cardIn(page, kind));

  await button(pageOf(counter), "Add").click();
  await button(table, "Minutes").click();
  await form.getByLabel("Name").fill("Lin");
  await form.getByLabel("Seat").selectOption("Terrace");
  await reloadAfter("Terrace", { page, host }, work.sessionId);
  await counter.scrollIntoViewIfNeeded();
  await expect(pageOf(counter).getByRole("status")).toHaveText("1");
  await expect(firstCells(table)).toHaveText(["G7505", "G7331", "D3125"]);
  await button(table, "Add to message").click();
  await expect(work.composer).toHaveValue(/G7505/);
  await button(form, "Send answer").click();
  await expect(page.getByText(/You said: Book a table\s+Name: Lin\s+Seat: Terrace/)).toBeVisible();
  await expect(work.composer).toHaveValue(/G7505/);
  // The host sends the answer, so one whose tab closes at that moment is not lost.
  const place = { sessionId: work.sessionId, key: "another" };
  await host.call("cardStates.answer", { place, value: 0, text: "From a closed tab" });
  await expect(page.getByText("You said: From a closed tab")).toBeVisible();
  await page.reload();
  await expect(form).toContainText("Answered");

  await host.call("settings.set", { key: switchKey("cards"), value: false });
  try {
    await expect(page.locator("pre", { hasText: "Trains to Hangzhou" })).toBeVisible();
    await expect(page.locator("[data-card]")).toHaveCount(0);
  } finally {
    await host.call("settings.set", { key: switchKey("cards"), value: true });
  }
});
