import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { leaksIn } from "../support/echoServers.ts";
import { expect, test } from "../support/fixtures.ts";
import { gitIn } from "../support/repositories.ts";
import { SyncPage } from "../support/SyncPage.ts";

const passphrase = "七只 purple herons";

const contentsOf = async (host, threadId) => ({
  bots: (await host.call("bots.list")).map(({ name, role }) => `${name}: ${role}`).toSorted(),
  facts: (await host.call("memory.facts")).items.map(({ text }) => text).toSorted(),
  messages: (await host.call("messages.page", { threadId })).items.map(({ parts }) => parts),
});

test("two devices converge after offline edits, and a blank third carries on a chat @long", async ({
  ownHost,
  context,
  model,
}) => {
  test.slow();
  const [desk, laptop, blank] = await Promise.all(
    [1, 2, 3].map(
      async () => new SyncPage(await context.newPage(), await (await ownHost()).start()),
    ),
  );
  const remote = join(desk.host.folder, "remote.git");
  const bot = await desk.host.addBot({ name: "Marguerite", role: "Plans journeys", tier: "full" });
  const { id, threadId } = bot;
  model.on("My ferry", { text: "Noted: cabin forty-one." });
  await desk.host.ask(threadId, "My ferry leaves from Harwich");
  const fields = [{ key: "password", value: "walnut-Gate-7731" }];
  const record = await desk.host.call("vault.save", { title: "Ferry account", fields });
  const timetable = { kind: "daily", time: "08:00" };
  const routine = { botId: id, name: "Sailing times", prompt: "Look at the tides", timetable };
  await desk.host.call("routines.create", routine);

  await test.step("the first device types its passphrase twice", async () => {
    await desk.connect("Study desktop", remote, passphrase);
    await desk.field("Type it again").fill("something else");
    await desk.button("Start syncing").click();
    await expect(desk.dialog.getByRole("alert")).toHaveText("The two passphrases differ.");
    await desk.field("Type it again").fill(passphrase);
    await desk.start();
  });

  await test.step("the second sees a preview before anything changes", async () => {
    await laptop.connect("Travel laptop", remote, "not the passphrase");
    await expect(laptop.dialog.getByRole("alert")).toContainText("passphrase");
    await laptop.field("Passphrase").fill(passphrase);
    await laptop.button("Next").click();
    await expect(laptop.dialog).toContainText("will merge with Study desktop");
    await expect(laptop.dialog.getByRole("row", { name: "Messages" })).toContainText("2");
    expect(await laptop.host.call("bots.list")).toHaveLength(1);
    await laptop.start();

    const tier = async () => (await laptop.host.call("bots.list")).find((b) => b.id === id).tier;
    expect(await tier()).toBe("ask");
    await laptop.button("Allow it here too").click();
    await expect.poll(tier).toBe("full");
    await laptop.page.goto(`${laptop.host.url}/#crew/routines`);
    await expect(laptop.page.getByText("Runs on Study desktop")).toBeVisible();
  });

  await test.step("offline edits all survive, and the user settles what both changed", async () => {
    for (const [{ host }, role, place, value] of [
      [desk, "Books trains", "Utrecht", "desk-Secret-4410"],
      [laptop, "Books hotels", "Ghent", "laptop-Secret-9052"],
    ]) {
      await host.call("bots.update", { id, role });
      await host.call("memory.add", { owner: id, text: `Has a cousin in ${place}` });
      await host.call("vault.save", { id: record.id, fields: [{ key: "password", value }] });
      await host.ask(threadId, `Add a stop in ${place}`);
    }
    await desk.syncNow();
    await laptop.syncNow();

    await desk.open(desk.host.url, id);
    const { stdout } = await desk.host.cli("sync", "--json");
    expect(JSON.parse(stdout)).toMatchObject({ conflicts: 2 });
    const dot = desk.page.getByRole("navigation").getByLabel("Sync has something");
    await expect(dot).toBeVisible();
    const toast = desk.page.getByRole("listitem").filter({ hasText: "Sync has something" });
    await toast.getByRole("button", { name: "View" }).click();

    const versionsOf = (name) => desk.page.getByRole("article", { name }).getByRole("group");
    await expect(versionsOf("Marguerite")).toContainText(["Books hotels", "Books trains"]);
    await desk.expectAccessible();
    await versionsOf("Marguerite").getByRole("button", { name: "Use this instead" }).click();
    const secrets = versionsOf("Ferry account");
    await expect(secrets.last()).not.toContainText("Secret-");
    await secrets.last().getByRole("button", { name: "Reveal" }).click();
    await expect(secrets.last()).toContainText("desk-Secret-4410");
    await secrets.getByRole("button", { name: "Keep this" }).click();
    await expect(dot).toBeHidden();
    await desk.syncNow();
    await laptop.syncNow();
    await expect(laptop.page.getByText("For you to decide")).toBeHidden();
  });

  const merged = await contentsOf(desk.host, threadId);
  expect(merged.bots).toContain("Marguerite: Books trains");
  expect(merged.facts).toEqual(["Has a cousin in Ghent", "Has a cousin in Utrecht"]);
  expect(merged.messages).toHaveLength(6);
  expect(await contentsOf(laptop.host, threadId)).toEqual(merged);

  await test.step("the third needs only the remote and the passphrase", async () => {
    await blank.connect("New machine", remote, passphrase);
    await blank.start();
    expect(await contentsOf(blank.host, threadId)).toEqual(merged);
    const revealed = await blank.host.cli("vault", "reveal", "Ferry account", "password");
    expect(revealed.stdout.trim()).toBe("laptop-Secret-9052");

    await blank.open(blank.host.url, id);
    await blank.send("Which cabin was it?");
    await blank.expectAnswer("Which cabin was it?");
    const { everything } = model.requestsFor("Which cabin").find(({ body }) => body.tools);
    expect(everything).toMatch(/Harwich[^]*cabin forty-one[^]*stop in Utrecht[^]*stop in Ghent/);
  });

  await test.step("a withdrawn message takes what was learned from it off every device", async () => {
    const everywhere = async () => {
      for (const { host } of [desk, laptop]) await host.call("sync.run");
      const recall = { owner: id, query: "narwhals", limit: 5 };
      const recalled = await laptop.host.call("memory.recall", recall);
      const found = await laptop.host.call("history.search", { query: "narwhals" });
      return { facts: (await contentsOf(laptop.host, threadId)).facts, recalled, found };
    };
    await desk.host.ask(threadId, "remember: I collect narwhals");
    const { items } = await desk.host.call("messages.page", { threadId });
    expect((await everywhere()).facts).toContain("I collect narwhals");
    await laptop.host.ask(threadId, "What do I collect?");

    await desk.host.call("messages.withdraw", { id: items.at(-2).id });
    expect(JSON.stringify(await everywhere())).not.toMatch(/narwhal/);
    await laptop.host.ask(threadId, "And now?");
    const { everything } = model.requestsFor("And now?").find(({ body }) => body.tools);
    expect(everything).not.toContain("narwhal");
    await laptop.host.call("sync.run");
  });

  await test.step("no git object holds plaintext", () => {
    const objects = gitIn(remote, "cat-file", "--batch-all-objects", "--batch").toString();
    expect(objects).toMatch(/ blob \d+\n/);
    const said = ["Marguerite", "Harwich", "Utrecht", "Books trains", "Sailing times", id];
    const kept = ["Ferry account", "laptop-Secret-9052", "Study desktop", passphrase];
    expect([...said, ...kept].flatMap((words) => leaksIn(objects, words))).toEqual([]);
  });

  await test.step("a downloaded backup brings back a deleted bot", async () => {
    await desk.button("Back up").click();
    await desk.field("The backup's passphrase").fill(passphrase);
    await desk.field("Type it again").fill(passphrase);
    const downloading = desk.page.waitForEvent("download");
    await desk.field("Type it again").press("Enter");
    const download = await downloading;
    const file = join(desk.host.folder, download.suggestedFilename());
    await download.saveAs(file);
    await desk.button("Done").click();
    expect(leaksIn(await readFile(file, "utf8"), "Marguerite")).toEqual([]);

    const backedUp = await contentsOf(desk.host, threadId);
    await desk.host.call("bots.remove", { id });
    await desk.page.locator("input[type=file]").setInputFiles(file);
    await desk.field("The backup's passphrase").fill(passphrase);
    await desk.button("Restore").click();
    await expect(desk.dialog).toContainText("Items restored");
    expect(await contentsOf(desk.host, threadId)).toEqual(backedUp);
  });

  await test.step("the command line syncs with no host running", async () => {
    await blank.syncNow();
    await laptop.host.stop();
    const { stdout } = await laptop.host.cli("sync", "--json");
    expect(JSON.parse(stdout)).toEqual({ pushed: 0, pulled: expect.any(Number), conflicts: 0 });
    const history = await laptop.host.cli("history", "list", "Marguerite");
    expect(history.stdout).toContain("Which cabin was it?");
  });
});
