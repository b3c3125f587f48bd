import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { firstChiefId, firstThreadId } from "@dsh-crew/domain";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";
import { WorkPage } from "../support/WorkPage.ts";

// Only one version of DSH can be installed here. Switching its parts off stands in for an upgrade.

test("in DSH Desktop, the socket goes to the address that the page is given @long", async ({
  host,
  page,
}) => {
  // The same host under another name, which the page's own address could not have given.
  const streamBaseUrl = host.url.replace("127.0.0.1", "localhost");
  await page.addInitScript((given) => (globalThis.__DSH_TRANSPORT__ = given), { streamBaseUrl });
  const socket = page.waitForEvent("websocket", (opened) => opened.url().includes("/api/crew/"));
  await page.goto(`${host.url}/#crew`);
  expect((await socket).url()).toBe(`${streamBaseUrl.replace("http", "ws")}/api/crew/rpc`);
});

// Last, as it leaves the shared host broken.
test("after DSH loses an API, a fact is still recalled, and what is missing is named @long", async ({
  host,
  page,
}) => {
  await host.ask(firstThreadId, "Remember: my cat is called Miso");
  await host.stop();
  await appendFile(join(host.home, "cordis.patch.yml"), "- {id: permission, disabled: true}\n");
  await host.start();

  const { stdout } = await host.cli("doctor");
  expect(stdout).toMatch(/host.*no "permissionPresets" service/);
  expect(stdout).toMatch(/work.*lacks the service permissionPresets/);
  const { hits } = await host.call("memory.recall", {
    owner: firstChiefId,
    query: "cat",
    limit: 5,
  });
  expect(hits).toContainEqual(
    expect.objectContaining({ layer: "fact", text: "my cat is called Miso" }),
  );

  const work = await new WorkPage(page).open(host);
  await work.send("Hello");
  await expect(page.getByText(/features are off.*service permissionPresets/).first()).toBeVisible();

  const chat = await new ChatPage(page).open(host.url);
  await chat.send("What is my cat called?");
  await expect(page.getByText(/this DSH has no "permissionPresets" service/).first()).toBeVisible();
});
