import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";
import { bash, useTool } from "../support/scriptedModel.ts";
import { WorkPage } from "../support/WorkPage.ts";

/** Sends a message and waits for its turn to end. */
const ask = async (work: WorkPage, text: string, answer = `You said: ${text}`) => {
  await work.send(text);
  await expect(work.page.getByText(answer, { exact: true })).toBeVisible();
  await expect(work.button("Stop generating")).toBeHidden();
};

const versions = (work: WorkPage) => work.page.getByRole("navigation", { name: /^Versions/ });

const withdrawLast = async (work: WorkPage) => {
  await work.button("Withdraw").last().click();
  await work.page.getByRole("dialog").getByRole("button", { name: "Withdraw" }).click();
};

const pastePicture = async (field) => {
  const canvas = new OffscreenCanvas(40, 40);
  canvas.getContext("2d").fillRect(0, 0, 20, 20);
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([await canvas.convertToBlob()], "a.png", { type: "image/png" }));
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
};

test("a withdrawn message returns to the composer, and its memories go", async ({
  page,
  host,
  model,
}) => {
  const work = await new WorkPage(page).open(host);
  const { sessionId } = work;
  const choose = (name) =>
    host.callDsh("session.selectModel", { sessionId, provider: "scripted", model: name });
  const facts = async () => JSON.stringify((await host.call("memory.facts")).items);
  await choose("seeing");
  await ask(work, "Hello");
  await work.button("Withdraw").click();
  await expect(page.getByRole("dialog")).toContainText("The first message cannot be withdrawn");
  await page.keyboard.press("Escape");

  await ask(work, "remember: I live in Lisbon");
  const text = "remember: my parrot is called Quibble";
  model.on("parrot", bash("echo made > made.txt"), { text: "Noted." });
  await work.composer.evaluate(pastePicture);
  await ask(work, text, "Noted.");
  await ask(work, "And then");
  expect(await facts()).toContain("Quibble");
  await host.callDsh("session.rename", { sessionId, title: "About birds" });

  await work.button("Withdraw").nth(2).click();
  await expect(page.getByRole("dialog")).toContainText("Your later message goes too.");
  await new ChatPage(page).expectAccessible();
  await page.getByRole("dialog").getByRole("button", { name: "Withdraw" }).click();
  await expect(work.composer).toHaveValue(text);
  await expect(versions(work)).toHaveText("2/2");
  await expect(page.getByText("Noted.")).toBeHidden();
  await expect(page.getByRole("treeitem").getByText("About birds")).toHaveCount(1);
  expect(await facts()).not.toContain("Quibble");
  await work.button("Dashboard").click();
  await expect(work.card("Memory").getByRole("listitem")).toHaveText([/Lisbon/]);
  expect(existsSync(join(work.folder, "made.txt"))).toBe(true);

  await ask(work, "Something else");
  const [request] = model.requestsFor("Something else");
  expect(request.everything).toContain("You said: Hello");
  expect(request.everything).not.toMatch(/Quibble|And then/);
  expect(JSON.stringify(request.body.messages)).toContain("data:image/png");

  await work.button("Previous version").click();
  await expect(versions(work)).toHaveText("1/2");
  await expect(page.getByText("Noted.")).toBeVisible();
  await work.button("Next version").click();
  await expect(page.getByText("You said: Something else")).toBeVisible();
  await choose("main");
});

/** A bot's turn, a bot's background job and another session's each keep the folder as it is. */
const expectRefusalsWhileBusy = async (work: WorkPage, host, model) => {
  const dialog = work.page.getByRole("dialog");
  const expectDialog = (text) =>
    expect(async () => {
      await work.button("Withdraw").last().click();
      await expect(dialog.getByRole("button", { name: "Withdraw" })).toBeEnabled();
      const shown = await dialog.textContent();
      await work.button("Cancel").click();
      expect(shown).toContain(text);
    }).toPass();
  const whileBusy = async (start: (command: string) => Promise<unknown>) => {
    const flag = join(host.folder, randomUUID());
    await start(`until [ -e ${flag} ]; do sleep 0.05; done`);
    await expectDialog("another session or a bot works in this folder");
    await writeFile(flag, "");
    await expectDialog("2 files have changed since.");
  };
  const scriptJob = (command) =>
    model.on(
      "Start a job",
      useTool("bash", { command, description: "Wait", run_in_background: true }),
      { text: "Started." },
    );

  const { id, threadId } = await host.addBot({ name: "Neighbour", tier: "full" });
  await host.call("bots.chooseFolder", { id, path: work.folder });
  await whileBusy((command) => {
    model.on("Wait", bash(command), { text: "Waited." });
    return host.call("runs.send", { threadId, text: "Wait" });
  });
  await whileBusy((command) => {
    scriptJob(command);
    return host.ask(threadId, "Start a job");
  });
  await whileBusy(async (command) => {
    scriptJob(command);
    model.requests.length = 0;
    const { sessionId } = await host.callDsh("session.create", { cwd: work.folder });
    const content = [{ type: "text", text: "Start a job" }];
    await host.callDsh("session.prompt", { sessionId, mode: "queue", content });
    await expect.poll(() => model.requestsFor("Start a job").map(({ step }) => step)).toContain(1);
    await expect
      .poll(() =>
        host
          .call("rewind.deleteSession", { sessionId, withVersions: false })
          .catch(({ reason }) => reason),
      )
      .toBe("job");
  });
};

test("files are rolled back as previewed, and restored from the safety snapshot", async ({
  page,
  host,
  model,
}) => {
  const setSwitch = (id, value) =>
    host.call("settings.set", { key: `capability.work.${id}`, value });
  await setSwitch("fileRollback", true);
  const work = await new WorkPage(page).open(host);
  const contents = () =>
    Promise.all(
      ["plan.md", "new.txt", "mine.txt"].map((name) =>
        readFile(join(work.folder, name), "utf8").catch(() => "absent"),
      ),
    );
  await writeFile(join(work.folder, "plan.md"), "old");
  await ask(work, "Hello");
  model.on("Change it", bash("printf new > plan.md; printf made > new.txt"), { text: "Changed." });
  await ask(work, "Change it", "Changed.");
  const dialog = page.getByRole("dialog");
  await work.button("Withdraw").last().click();
  await expect(dialog).toContainText("2 files have changed since.");
  await page.keyboard.press("Escape");
  await expectRefusalsWhileBusy(work, host, model);
  await writeFile(join(work.folder, "mine.txt"), "mine");

  await work.button("Withdraw").last().click();
  await dialog.getByRole("switch", { name: "Roll back files too" }).click();
  await expect(dialog.getByRole("listitem")).toHaveText([
    "mine.txtDeleteChanged outside this session",
    "new.txtDelete",
    "plan.mdRevert",
  ]);
  await new ChatPage(page).expectAccessible();
  await work.button("Withdraw and roll back 2 files").click();
  await expect(work.composer).toHaveValue("Change it");
  expect(await contents()).toEqual(["old", "absent", "mine"]);

  await work.button("Restore files").click();
  await page.getByRole("menuitem", { name: "Before the rollback" }).click();
  await work.button("Restore").click();
  await expect.poll(contents).toEqual(["new", "made", "mine"]);

  for (const id of ["fileRollback", "withdraw", "deleteSession"]) await setSwitch(id, false);
  await expect(page.getByRole("button", { name: /Withdraw|Restore|version|Delete/ })).toHaveCount(
    0,
  );
  for (const id of ["withdraw", "deleteSession"]) await setSwitch(id, true);
});

test("a deleted session is gone with its sub-agents, also after a restart @long", async ({
  page,
  ownHost,
  model,
}) => {
  const host = await (await ownHost()).start();
  const logs = async () =>
    (await readdir(join(host.home, "sessions"), { recursive: true })).filter((path) =>
      /\.jsonl/.test(path),
    );
  const work = await new WorkPage(page).open(host);
  const confirm = page.getByRole("alertdialog");
  await ask(work, "Hello");
  model.on("Help out", bash("until [ -e go ]; do sleep 0.05; done"), { text: "Helped." });
  const helper = { description: "Helper", prompt: "Help out", run_in_background: false };
  model.on("Delegate", useTool("subagent", helper), { text: "Delegated." });
  await work.send("Delegate");
  await expect.poll(() => model.requestsFor("Help out")).not.toEqual([]);
  await work.button("Delete session").click();
  await work.button("Delete").click();
  await expect(confirm).toContainText("This session is still working");
  await page.keyboard.press("Escape");
  await writeFile(join(work.folder, "go"), "");
  await expect(page.getByText("Delegated.")).toBeVisible();

  await withdrawLast(work);
  await expect(versions(work)).toHaveText("2/2");
  await ask(work, "Second try");
  await withdrawLast(work);
  await expect(versions(work)).toHaveText("3/3");
  await work.button("Delete session").click();
  await expect(confirm.getByLabel("Only this version")).toBeChecked();
  await work.button("Delete").click();
  await expect(versions(work)).toHaveText("2/2");
  await expect(page.getByText("You said: Second try")).toBeVisible();
  const ids = await host.call("rewind.versions", { sessionId: work.sessionId });

  await host.stop();
  expect(await logs()).toHaveLength(3);
  await host.start();
  await page.reload();
  await work.button("Delete session").click();
  await confirm.getByLabel("Both versions").check();
  await work.button("Delete").click();
  await expect(page.getByText("The session was deleted.", { exact: true })).toBeVisible();
  await expect(page.getByText("You said: Hello")).toBeHidden();

  await host.stop();
  expect(await logs()).toEqual([]);
  const cache = await readFile(join(host.home, "storages", "session_projcache.json"), "utf8");
  expect(cache).not.toMatch(new RegExp(ids.join("|")));
  await host.start();
  expect(JSON.stringify(await host.callDsh("session.list"))).not.toMatch(new RegExp(ids.join("|")));
  await ask(await new WorkPage(page).open(host, work.folder), "Still there?");
  expect((await host.cli("doctor")).stdout).toMatch(/rewind.*nothing is missing/);
  expect(host.log).not.toMatch(/error|failed|could not/i);
});
