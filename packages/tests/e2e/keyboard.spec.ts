import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => () => page.evaluate(() => navigator.clipboard.readText());

test("shortcuts copy, move between chats and open the palette", async ({
  chat,
  bot,
  host,
  page,
}) => {
  const other = await host.addBot({ name: "Palette target" });
  await chat.send("Copy me");
  await chat.expectAnswer("You said: Copy me");
  await page.keyboard.press("ControlOrMeta+Shift+Y");
  await expect.poll(clipboard(page)).toBe("You said: Copy me");
  await page.keyboard.press("ControlOrMeta+Shift+U");
  await expect.poll(clipboard(page)).toMatch(/^# [^]*Copy me[^]*You said: Copy me/);

  await page.keyboard.press("Alt+ArrowUp");
  await expect(page).not.toHaveURL(new RegExp(bot.id));
  await expect(page.locator(`nav a[aria-current][href*="${bot.id}"]`)).toBeHidden();
  await page.keyboard.press("Alt+ArrowDown");
  await expect(page).toHaveURL(new RegExp(bot.id));

  await page.keyboard.press("ControlOrMeta+K");
  await expect(page.getByRole("combobox")).toBeFocused();
  await chat.expectAccessible();
  await page.getByRole("combobox").fill("Team room");
  const tile = page.getByRole("option", { name: "Team room" }).locator("[aria-hidden]").first();
  expect((await tile.boundingBox()).width).toBe(18);
  await page.getByRole("combobox").clear();
  await page.keyboard.type("palette tar");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(new RegExp(other.id));

  await chat.button("Bot settings").focus();
  await page.keyboard.press("ControlOrMeta+J");
  await expect(chat.composer).toBeFocused();
});

test("a shortcut can be rebound, but not onto keys that are taken", async ({ ownHost, page }) => {
  const host = await (await ownHost()).start();
  const chat = new ChatPage(page);
  await page.goto(`${host.url}/#crew/settings/keyboard`);
  await chat.button(/^New bot:/).click();
  await page.keyboard.press("ControlOrMeta+K");
  await expect(page.getByText("already do “Open the command palette”").first()).toBeVisible();
  await page.keyboard.press("ControlOrMeta+C");
  await expect(page.getByText("needed for typing").first()).toBeVisible();
  await page.keyboard.press("Alt+B");
  await expect(chat.button(/^New bot: (Alt\+|⌥)B/)).toBeVisible();

  await page.reload();
  await expect(chat.button(/^New bot: (Alt\+|⌥)B/)).toBeVisible();
  await chat.expectAccessible();
  await page.keyboard.press("Alt+B");
  await expect(page.getByRole("dialog", { name: "New bot" })).toBeVisible();
});

test("the tour is offered until it is taken, and can be reopened", async ({ host, page }) => {
  const chat = await new ChatPage(page).open(host.url);
  await chat.button("Take a short tour").click();
  await expect(page.getByRole("dialog", { name: "Your team" })).toBeVisible();
  await chat.expectAccessible();
  for (const name of ["Next", "Next", "Next", "Done"]) await chat.button(name).click();

  await page.reload();
  await expect(chat.composer).toBeVisible();
  await expect(chat.button("Take a short tour")).toBeHidden();
  await page.keyboard.press("ControlOrMeta+K");
  await page.getByRole("option", { name: "Take the tour" }).click();
  await expect(page.getByRole("dialog", { name: "Your team" })).toBeVisible();

  await test.step("on a phone, each stop opens the pane that it speaks of", async () => {
    await page.setViewportSize({ width: 390, height: 780 });
    for (const target of ["main textarea", "main section > header", "nav"]) {
      await chat.button("Next").click();
      await expect(page.locator(`.crew ${target}`).first()).toBeVisible();
    }
  });
});
