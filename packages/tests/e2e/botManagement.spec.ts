import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";

const openSettings = async (chat: ChatPage, tab: string) => {
  await chat.button("Bot settings").click();
  await chat.page.getByRole("tab", { name: tab }).click();
};

const inRail = (page, name: string) =>
  page.getByRole("navigation", { name: "Bot mode" }).getByRole("button", { name, exact: true });

const startNewBot = async (chat: ChatPage, hostUrl: string, name: string) => {
  await chat.page.goto(`${hostUrl}/#crew/settings/bots`);
  await chat.button("New bot").click();
  await chat.page.getByLabel("Name", { exact: true }).fill(name);
};

const stored = async (host, id: string) =>
  (await host.call("bots.list")).find((bot) => bot.id === id);

test("a bot made in the UI gets its avatar and introduces itself", async ({
  chat,
  host,
  model,
  page,
}) => {
  const name = '{{model}} <b>"CON"/..';
  model.on(/^$/, ({ everything }) => ({
    text:
      everything.includes("Introduce yourself in English") && everything.includes(name)
        ? "Glad to join."
        : "?",
  }));
  await startNewBot(chat, host.url, "chief");
  await chat.button("Create").click();
  await expect(page.getByRole("alert")).toContainText("already in use");
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByRole("radio", { name: "Cat" }).check();
  await page.getByRole("radio", { name: "Pink" }).check();
  await chat.expectAccessible();
  await chat.button("Create").click();
  await chat.expectAnswer("Glad to join.");
  await expect(chat.bubbles("user")).toHaveCount(0);
  const made = (await host.call("bots.list")).find((bot) => bot.name === name);
  expect(made.avatar).toEqual({ shape: "cat", colour: "pink" });
});

test("pausing stops the bot, and Resume brings it back", async ({
  chat,
  bot,
  host,
  model,
  page,
}) => {
  model.on("never finish", { text: "Starting", after: "hang" });
  await chat.send("Please never finish");
  await expect(chat.bubbles("bot")).toContainText("Starting");
  await openSettings(chat, "Manage");
  await page.getByRole("switch", { name: "Pause" }).click();
  await chat.expectAccessible();
  await chat.button("Close").click();
  await expect(chat.button("Stop")).toBeHidden();
  await chat.send("Are you there?");
  await expect(page.getByText("is paused. Resume it").first()).toBeVisible();
  await expect(chat.composer).toHaveValue("Are you there?");
  expect((await host.cli("chat", bot.name, "Hi")).stderr).toContain("is paused");
  await chat.button("Resume").click();
  await expect(chat.button("Resume")).toBeHidden();
  await chat.composer.press("Enter");
  await chat.expectAnswer("You said: Are you there?");
});

test("the working folder is chosen in a browser", async ({ chat, bot, host, page }) => {
  const projects = join(dirname(host.home), "项目 #1");
  await mkdir(join(projects, "Reports"), { recursive: true });
  await openSettings(chat, "Permissions");
  await chat.button("Change folder").click();
  const path = page.getByLabel("Path", { exact: true });
  await path.fill(host.home);
  await chat.button("Choose this folder").click();
  await expect(page.getByRole("alert")).toContainText("DSH's own data");
  await path.fill(projects);
  await path.press("Enter");
  await chat.expectAccessible();
  await chat.button("Reports").click();
  await chat.button("New folder").click();
  await page.getByLabel("Folder name").fill("2027");
  await chat.button("Create").click();
  const chosen = join(projects, "Reports", "2027");
  await expect(path).toHaveValue(chosen);
  await chat.button("Choose this folder").click();
  await expect(chat.button("Use the default")).toBeVisible();
  expect((await host.call("bots.folder", { id: bot.id })).path).toBe(chosen);
});

test("a photo is cropped, downsized, stored once and offered again", async ({
  chat,
  bot,
  host,
  page,
}) => {
  const buffer = await page.screenshot();
  const upload = (file) => page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
  await chat.button("Bot settings").click();
  await upload({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("text") });
  await expect(page.getByRole("alert")).toContainText("cannot be read as a picture");
  for (const name of ["me.png", "me again.png"]) {
    await upload({ name, mimeType: "image/png", buffer });
    await expect(chat.button("Use photo")).toBeEnabled();
    await chat.expectAccessible();
    await chat.button("Use photo").click();
    await expect(page.getByRole("radio", { name: "Photo 1" })).toBeChecked();
  }
  await chat.button("Save").click();
  const [photo, ...others] = await host.call("photos.list");
  expect(others).toEqual([]);
  await expect.poll(async () => (await stored(host, bot.id)).avatar).toEqual({ photo: photo.id });
  const size = await page.locator("header svg image").evaluate(async (image) => {
    const bitmap = await createImageBitmap(await (await fetch(image.getAttribute("href"))).blob());
    return [bitmap.width, bitmap.height];
  });
  expect(size).toEqual([256, 256]);
  await startNewBot(chat, host.url, "Twin");
  await expect(page.getByRole("radio", { name: "Photo 1" })).toBeVisible();
});

test("the chief changes, and several bots are deleted with their files kept", async ({
  chat,
  bot,
  host,
  page,
}) => {
  const [first] = await host.call("bots.list");
  const writer = await host.addBot({ name: "Writer" });
  const reader = await host.addBot({ name: "Reader" });
  await mkdir(writer.folder, { recursive: true });
  await writeFile(join(writer.folder, "essay.md"), "Kept");
  await inRail(page, "Settings").click();
  await page.getByRole("tab", { name: "Bots" }).click();
  await chat.button(`Manage ${bot.name}`).click();
  await page.getByRole("menuitem", { name: "Make chief" }).click();
  await expect(page.getByLabel(`Select ${bot.name}`)).toBeDisabled();
  expect((await stored(host, first.id)).chief).toBe(false);
  expect((await host.cli("bots", "chief", first.id)).stdout).toContain("(chief)");

  await page.getByLabel("Select Writer").check();
  await page.getByLabel("Select Reader").check();
  await chat.expectAccessible();
  await chat.button("Delete 2 selected").click();
  await expect(page.getByRole("alertdialog")).toContainText(writer.folder);
  await chat.button("Delete bots").click();
  await expect(page.getByRole("alertdialog")).toBeHidden();
  await expect(page.getByLabel("Select Writer")).toBeHidden();
  expect(await stored(host, reader.id)).toBeUndefined();
  expect(existsSync(join(writer.folder, "essay.md"))).toBe(true);
});

test("deleting the open bot leads to another chat", async ({ chat, bot, page }) => {
  await openSettings(chat, "Manage");
  await chat.button("Delete bot").click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Delete bot" }).click();
  await expect(page).not.toHaveURL(new RegExp(bot.id));
  await expect(chat.composer).toBeVisible();
});

test("a forced theme holds against the host's, and across a reload", async ({ chat, page }) => {
  const app = page.locator(".crew");
  const [light, dark] = ["rgb(255, 255, 255)", "rgb(21, 21, 23)"];
  await inRail(page, "Settings").click();
  await page.getByRole("radio", { name: "Dark" }).click();
  await expect(app).toHaveCSS("background-color", dark);
  await chat.expectAccessible();
  await page.reload();
  await expect(app).toHaveCSS("background-color", dark);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.getByRole("radio", { name: "Light" }).click();
  await expect(app).toHaveCSS("background-color", light);
  await page.getByRole("radio", { name: "Follow DSH" }).click();
  await expect(app).toHaveCSS("background-color", dark);
});

test("a capability's switch removes its UI, and brings it back", async ({ chat, page }) => {
  await inRail(page, "Settings").click();
  const usage = page.getByRole("switch", { name: "Usage" });
  await usage.click();
  await expect(inRail(page, "Usage")).toBeHidden();
  await page.reload();
  await expect(usage).not.toBeChecked();
  await expect(inRail(page, "Usage")).toBeHidden();
  await chat.expectAccessible();
  await usage.press("Space");
  await expect(inRail(page, "Usage")).toBeVisible();
});

test("with no model, a new bot offers to add one and leaves no failure", async ({
  ownHost,
  page,
}) => {
  const host = await (await ownHost({ settings: {} })).start();
  const chat = new ChatPage(page);
  await startNewBot(chat, host.url, "Early");
  await chat.button("Create").click();
  await expect(page.getByText("First, connect a model")).toBeVisible();
  expect((await host.call("threads.list")).map(({ state }) => state)).toEqual([
    "idle",
    "idle",
    "idle",
  ]);
});
