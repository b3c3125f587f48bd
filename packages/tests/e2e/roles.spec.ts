import { readFile, writeFile } from "node:fs/promises";
import { expect, test } from "../support/fixtures.ts";

const openDialog = (page, name: string) =>
  page.evaluate((dialog) => (location.hash += `?dialog=${dialog}`), name);

test("a role is found, previewed and added, and its bot works by it", async ({
  chat,
  page,
  model,
}) => {
  await openDialog(page, "roles");
  await page.getByRole("searchbox", { name: "Search roles" }).fill("旅行");
  await chat.button(/^Travel Planner/).click();
  await expect(page.getByRole("region", { name: "Instructions" })).toContainText("旅行规划师");
  await chat.expectAccessible();
  await chat.button("Back to the list").click();
  await expect(chat.button(/^Travel Planner/)).toBeFocused();
  await page.keyboard.press("Enter");

  await chat.button("MIT licence").click();
  await expect(page.getByRole("dialog", { name: /agency-agents-zh/ })).toContainText("Copyright");
  await page.keyboard.press("Escape");

  await chat.button("Add as a bot").click();
  await chat.button("Open its chat").click();
  model.on("Plan a trip", { text: "Where to?" });
  await chat.send("Plan a trip");
  await chat.expectAnswer("Where to?");
  const request = model.requests.find(({ prompt }) => prompt === "Plan a trip");
  expect(JSON.stringify(request.body.messages[0])).toContain("旅行规划师");
});

test("a category becomes a department, and a ready-made team a room", async ({ chat, page }) => {
  await openDialog(page, "roles");
  await page.getByRole("radio", { name: /^Legal/ }).click();
  await chat.button("Add as a department").click();
  await chat.button("Add 3 bots").click();
  await expect(page.getByText("Added Legal department.", { exact: true })).toBeVisible();

  await openDialog(page, "roles");
  const offer = page.getByRole("dialog").getByRole("region", { name: "Editorial desk" });
  await expect(offer).toContainText("Fact checker");
  await chat.expectAccessible();
  await offer.getByRole("button", { name: "Add team" }).click();
  await expect(page.getByText("Added Editorial desk.", { exact: true })).toBeVisible();
});

test("a bot is exported, and imported after a preview", async ({ chat, page, bot }) => {
  await openDialog(page, `bot&bot=${bot.id}&tab=export`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    chat.button("Export").click(),
  ]);
  expect(download.suggestedFilename()).toBe(`${bot.name}.crew.json`);
  const file = JSON.parse(await readFile(await download.path(), "utf8"));
  Object.assign(file.bots[0], { tier: "full", routes: [{ provider: "far", model: "away" }] });
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  await openDialog(page, "import-team");
  const dialog = page.getByRole("dialog");
  const choose = (contents) =>
    dialog.locator("input[type=file]").setInputFiles({
      name: "team.crew.json",
      mimeType: "application/json",
      buffer: Buffer.from(`\uFEFF${JSON.stringify(contents)}`),
    });
  await choose({ ...file, version: 2 });
  await expect(dialog.getByRole("alert")).toContainText("newer dsh-crew");
  await expect(chat.button("Import")).toBeDisabled();

  await choose(file);
  await expect(dialog).toContainText(`so it becomes ${bot.name} 2`);
  await expect(dialog).toContainText("will not use far/away");
  await chat.expectAccessible();
  await chat.button("Import").click();
  await expect(page.getByText(`Added ${bot.name} 2.`, { exact: true })).toBeVisible();
  await expect(chat.button("Ask first")).toBeVisible();
});

test("the CLI adds, exports and imports with no host running", async ({ ownHost }, info) => {
  const host = await ownHost();
  const roles = async (...words) => (await host.cli("roles", ...words)).stdout;
  expect(await roles("search", "前端")).toMatch(/^engineering-frontend-developer\t/);
  expect(await roles("add", "legal", "--language", "zh")).toBe("Added 法务部.\n");
  const file = info.outputPath("legal.crew.json");
  await writeFile(file, await roles("export", "法务部"));
  expect(await roles("import", file, "--dry-run")).toContain("Would add 法务部 2, 合同审查专家 2");
  expect(await roles("import", file)).toContain("Added 法务部 2.");
});
