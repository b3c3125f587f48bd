import { expect, test } from "../support/fixtures.ts";
import { bash } from "../support/scriptedModel.ts";

const listOf = (page) => page.getByRole("navigation", { name: "Chats" });
const rowOf = (scope, name: string) => scope.getByRole("link", { name });
const item = (page, name: string) => page.getByRole("menu").getByText(name, { exact: true });

const isNaming = ({ everything }) => everything.startsWith("You name conversations");

test("chats are filed, pinned and filtered", async ({ chat, page, bot, host }) => {
  const other = await host.addBot({ name: "翻译", role: "Polishes Drafts" });
  const list = listOf(page);
  const group = (name: string) => list.getByRole("region", { name });
  await expect(list.getByRole("link").first()).toContainText("Chief");

  await rowOf(list, bot.name).click({ button: "right" });
  await item(page, "Move to").click();
  await item(page, "New section…").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Work");
  await chat.button("Create").click();
  await expect(rowOf(group("Work"), bot.name)).toBeVisible();
  await rowOf(list, other.name).dragTo(group("Work"));
  await expect(group("Work").getByRole("link")).toHaveCount(2);

  await chat.button("New section").click();
  await page.getByRole("textbox", { name: "Name" }).fill(" work");
  await chat.button("Create").click();
  await expect(page.getByRole("alert")).toContainText("already in use");
  await chat.button("Cancel").click();

  await chat.button(`Options for ${other.name}`).click();
  await item(page, "Pin").click();
  await expect(rowOf(group("Pinned"), other.name)).toBeVisible();
  await host.call("bots.setPaused", { id: other.id, paused: true });
  await expect(rowOf(list, other.name)).toContainText("Paused");
  await chat.expectAccessible();

  await chat.button("Options for Work").click();
  await item(page, "Rename").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Office");
  await chat.button("Save").click();
  await chat.button("Options for Office").click();
  await item(page, "Delete section").click();
  await expect(rowOf(group("Other chats"), bot.name)).toBeVisible();
  await chat.button("Undo").click();
  await expect(rowOf(group("Office"), bot.name)).toBeVisible();
  await chat.button("Office").click();
  await expect(rowOf(list, bot.name)).toBeHidden();

  await list.getByRole("searchbox").fill("ＤＲＡＦＴ");
  await expect(list.getByRole("link")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(new RegExp(other.threadId));
  await chat.button(/^Office/).click();
});

test("the list is resized and collapsed, and stays so", async ({ chat, page, bot }) => {
  const width = async () => Math.round((await listOf(page).boundingBox()).width);
  const before = await width();
  await page.getByRole("separator", { name: "Width of the chat list" }).hover();
  await page.mouse.down();
  await page.mouse.move(500, 300);
  await page.mouse.up();
  const dragged = await width();
  expect(dragged).toBeGreaterThan(before + 100);

  await chat.button("Collapse the chat list").click();
  await page.reload();
  await expect(rowOf(listOf(page), bot.name)).toBeVisible();
  expect(await width()).toBeLessThan(80);
  await chat.expectAccessible();
  await chat.button("Expand the chat list").click();
  expect(await width()).toBe(dragged);
});

test("turns stay unread until they are seen, in every tab @long", async ({
  chat,
  page,
  bot,
  host,
  context,
}) => {
  const otherTab = await context.newPage();
  await otherTab.goto(`${host.url}/#crew/chat`);
  const row = rowOf(listOf(otherTab), bot.name);

  await chat.button("Work mode").click();
  await host.ask(bot.threadId, "One");
  await host.ask(bot.threadId, "Two");
  await expect(row).toContainText("You said: Two");
  await expect(row).toContainText("2 unread");
  await page.goBack();
  await expect(row).not.toContainText("unread");
});

test("a row tells of all its threads, and opens the one that waits", async ({
  chat,
  page,
  bot,
  host,
  model,
}) => {
  const row = rowOf(listOf(page), bot.name);
  model.on("Tidy up", bash("touch tidy"), { text: "Tidied." });
  const { id: threadId } = await host.call("threads.create", { roomId: bot.id });
  await host.call("runs.send", { threadId, text: "Tidy up" });
  await expect(row).toContainText("Waiting for you");
  await expect(page).toHaveURL(new RegExp(bot.threadId));
  await chat.send("Meanwhile");
  await chat.expectAnswer("You said: Meanwhile");
  await expect(chat.button("Allow once")).toBeHidden();

  await row.click();
  await chat.button("Allow once").click();
  await expect(row).toContainText("Tidied.");
  model.on("Break", { error: { status: 401, message: "No" } });
  await chat.send("Break");
  await expect(row).toContainText("Did not finish");
});

test("threads are named, renamed, cleared and deleted", async ({ chat, page, model, bot }) => {
  const switcher = chat.button(/^Threads: /);
  const choose = async (title: string, action: string) => {
    await switcher.click();
    await chat.button(`Options for ${title}`).click();
    await item(page, action).click();
  };
  // A naming request has no words of the user's own, so its prompt is empty.
  model.on(/^$/, {
    text: 'hmm</think>```json\n{"title":"Kyoto trip","topic":"Picking dates"}\n```',
  });

  await chat.send("My secret word is plum");
  await expect(switcher).toHaveText("Kyoto trip");
  await expect(page.getByText("Picking dates")).toBeVisible();
  expect(model.requests.findLast(isNaming).body.tools ?? []).toEqual([]);

  await choose("Kyoto trip", "Rename");
  await page.getByRole("textbox", { name: "Title" }).fill("Holiday");
  await chat.button("Save").click();
  await expect(switcher).toHaveText("Holiday");

  await chat.composer.fill("Not sent yet");
  await choose("Holiday", "Clear");
  await chat.button("Clear").click();
  await expect(chat.bubbles()).toHaveCount(0);
  await expect(switcher).toHaveText("Holiday");
  await expect(chat.composer).toHaveValue("Not sent yet");
  await chat.send("Which word?");
  await chat.expectAnswer("You said: Which word?");
  expect(model.requestsFor("Which word?")[0].everything).not.toContain("plum");

  await chat.button("New thread").click();
  await expect(switcher).toHaveText("Untitled");
  await expect(chat.bubbles()).toHaveCount(0);
  await switcher.click();
  await chat.expectAccessible();
  await rowOf(page.getByRole("navigation", { name: "Threads" }), "Holiday").click();
  await chat.expectAnswer("You said: Which word?");

  await choose("Holiday", "Delete");
  await chat.button("Delete").click();
  await expect(switcher).toHaveText("Untitled");
  await expect(page.getByRole("alertdialog")).toBeHidden();
  await expect(rowOf(listOf(page), bot.name)).not.toContainText("Which word?");
});
