import { spawnSync } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";
import { makeTemporaryFolder } from "../support/TestHost.ts";
import { filesHolding } from "../support/vaultHome.ts";

const row = (page, label: string) => page.locator("[data-open] li").filter({ hasText: label });
const field = (page, label: string) => page.getByRole("dialog").getByLabel(label, { exact: true });

test("a record is made, edited, revealed, restored and given files", async ({
  host,
  chat,
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const picture = await page.screenshot();
  await page.goto(`${host.url}/#crew/vault`);
  await chat.button("New record").click();
  await field(page, "Title").fill("Router");
  await field(page, "Password").fill("demo/Router+42");
  await field(page, "Another field").fill("Host");
  await field(page, "Another field").press("Enter");
  await field(page, "Host").fill("router.lan");
  await chat.expectAccessible();
  await chat.button("Save").click();
  await expect(row(page, "Password")).toContainText("••••••••");

  // Only the title changes, so the secret must stay.
  await chat.button("Edit").click();
  await field(page, "Title").fill("Home router");
  await chat.button("Save").click();
  await row(page, "Password").getByRole("button", { name: "Copy" }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe("demo/Router+42");

  await chat.button("Edit").click();
  await chat.button("Generate").click();
  await page.getByRole("menuitem", { name: "24 letters and digits" }).click();
  await expect(field(page, "Password")).toHaveValue(/^\w{24}$/);
  await chat.button("Save").click();
  await chat.button("History").click();
  await chat.button("Restore").click();
  await expect(chat.button("Restore")).toHaveCount(2);
  await chat.button("Reveal").first().click();
  await expect(row(page, "Password").first()).toContainText("demo/Router+42");

  const markup = "<script>document.title = 'ran'</script>";
  await page.locator("[data-open] input[type=file]").setInputFiles([
    { name: "label.png", mimeType: "image/png", buffer: picture },
    { name: "备份.html", mimeType: "text/html", buffer: Buffer.from(markup) },
  ]);
  await expect(row(page, "label.png").locator("img")).toHaveJSProperty("naturalWidth", 256);
  const address = await page.getByRole("link", { name: "备份.html" }).getAttribute("href");
  const response = await fetch(`${address}&type=text/html`);
  expect(await response.text()).toBe(markup);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "cache-control": "no-store",
  });
  await chat.expectAccessible();
  for (const secret of ["demo/Router+42", markup]) {
    expect(filesHolding(join(host.home, "crew"), secret)).toEqual([]);
  }

  await chat.button("Archive").click();
  await expect(chat.button("Archived 1")).toBeVisible();
  await chat.button("Undo").click();
  await expect(chat.button("Archive")).toBeVisible();
  await chat.button("Log").click();
  await expect(page.getByText("Revealed Home router")).toHaveCount(2);
  await chat.expectAccessible();

  await chat.button("Settings").last().click();
  await page.getByLabel("Day", { exact: true }).fill("2020-01-01");
  await chat.button("Restore").click();
  await expect.poll(async () => (await host.call("vault.counts")).byCategory).toEqual({});
  await chat.button("Undo").click();
  await expect
    .poll(async () => (await host.call("vault.page", { search: "router.lan" })).items)
    .toMatchObject([{ archived: false }]);
});

test("a secret from a chat is filed, and its record deleted", async ({ host, bot, chat, page }) => {
  await host.ask(bot.threadId, "my password is Zx9!qqLm22");
  await page.goto(`${host.url}/#crew/vault`);
  await chat.button("File into a record").first().click();
  await field(page, "Record title").fill("Forum");
  await chat.button("Save").click();
  await chat.button(/^Forum/).click();
  await row(page, "Password").getByRole("button", { name: "Reveal" }).click();
  await expect(row(page, "Password")).toContainText("Zx9!qqLm22");
  await chat.button("Delete").click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Delete" }).click();
  await expect(chat.button(/^Forum/)).toBeHidden();
});

test("an import is put under a passphrase, which a restart asks for @long", async ({
  ownHost,
  page,
}) => {
  const host = await (await ownHost()).start();
  const chat = new ChatPage(page);
  await page.goto(`${host.url}/#crew/vault`);
  await chat.button("Import passwords").click();
  const buffer = Buffer.from(
    "\uFEFFName;URL;Username;Password\n邮箱;https://mail.test;lin;hunter2\nBank;;lin;4815\n",
  );
  await page
    .getByRole("dialog")
    .locator("input[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await expect(page.getByText("Records imported: 2.")).toBeVisible();
  await chat.button("Done").click();

  await chat.button("Set a passphrase").click();
  await field(page, "New passphrase").fill("correct horse");
  await field(page, "Type it again").fill("correct horse");
  await chat.button("Save").click();
  await expect(page.getByRole("dialog").locator("code")).toHaveText(/^(\w{5}-){5}\w{5}$/);
  await chat.button("I have kept it").click();
  await host.stop();
  await host.start();

  await expect(page.getByText("The vault is locked")).toBeVisible();
  await page.getByRole("searchbox").fill("邮");
  await expect(chat.button(/^Bank/)).toBeHidden();
  await chat.button(/^邮箱/).click();
  await chat.button("Reveal").click();
  await field(page, "Passphrase").fill("wrong horse");
  await chat.button("Continue").click();
  await expect(page.getByRole("alert")).toContainText("neither the passphrase");
  await field(page, "Passphrase").fill("correct horse");
  await chat.button("Continue").click();
  await expect(row(page, "Password")).toContainText("hunter2");
  await chat.button("Lock now").click();
  await expect(row(page, "Password")).toContainText("••••••••");
  await chat.button("Settings").last().click();
  await expect(chat.button("Erase all secrets")).toBeVisible();
  await chat.expectAccessible();
});

test("the command line works with no host, and takes no secret as an argument @long", async () => {
  const home = await makeTemporaryFolder();
  const bin = join(import.meta.dirname, "../../../dist/host/bin.js");
  const cli = (input: string, ...args: Array<string>) =>
    spawnSync(process.execPath, [bin, ...args, "--json", "--home", home], {
      input,
      encoding: "utf8",
    });
  const json = (input: string, ...args: Array<string>) => JSON.parse(cli(input, ...args).stdout);

  const added = json(
    "a=b c\n",
    "vault",
    "add",
    "Git",
    "--field",
    "url=https://a.test/?q=1",
    "--secret",
    "password",
  );
  expect(added.fields).toEqual({ url: "https://a.test/?q=1", password: "••••••••" });
  expect(json("", "vault", "list")).toEqual([added]);
  expect(cli("", "vault", "add", "Bad", "--field", "password=x").status).toBe(2);
  json("", "call", "vault.setPassphrase", '{"next": "correct horse"}');
  expect(cli("wrong horse\n", "vault", "reveal", "git", "password")).toMatchObject({
    status: 1,
    stdout: "",
  });
  expect(json("correct horse\n", "vault", "reveal", added.id, "password")).toEqual({
    value: "a=b c",
  });

  const csv = join(home, "chrome.csv");
  await writeFile(csv, "name,url,username,password\nShop,https://shop.test,lin,quiet-river\n");
  expect(cli("wrong horse\n", "vault", "import", csv).status).toBe(1);
  expect(json("correct horse\n", "vault", "import", csv)).toMatchObject({ imported: 1 });
  expect(cli("wrong horse\n", "vault", "unlock").status).toBe(1);
  expect(json("correct horse\n", "vault", "unlock").state).toBe("open");
  expect(json("", "vault", "lock").state).toBe("locked");
  await rm(home, { recursive: true });
});
