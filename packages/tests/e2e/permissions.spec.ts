import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";
import { bash, reportResult, useTool } from "../support/scriptedModel.ts";

const write = (file_path: string) => useTool("write", { file_path, content: "written" });

const delegate = (prompt: string, run_in_background: boolean) =>
  useTool("subagent", { description: "Help out", prompt, run_in_background });

test("ask writes in its own folder, and elsewhere only once allowed", async ({
  chat,
  bot,
  host,
  model,
}) => {
  const outside = join(host.folder, `${bot.id}.txt`);
  model.on("Write both", write("own.txt"), write(outside), { text: "Both written." });
  await chat.send("Write both");
  await expect(chat.log.getByText(outside, { exact: true })).toBeVisible();
  expect([existsSync(join(bot.folder, "own.txt")), existsSync(outside)]).toEqual([true, false]);
  await chat.expectAccessible();
  await chat.button("Allow once").click();
  await chat.expectAnswer("Both written.");
  expect(readFileSync(outside, "utf8")).toBe("written");
});

test("a refused command does not run, and the model is told", async ({ chat, bot, model }) => {
  model.on("Try this", bash("touch refused"), reportResult);
  await chat.send("Try this");
  await chat.button("Refuse").click();
  await chat.expectAnswer("The user refused this");
  expect(existsSync(join(bot.folder, "refused"))).toBe(false);
});

test("view can read, but neither write, run, nor open DSH's data", async ({ host, model }) => {
  const bot = await host.addBot({ name: "Viewer", tier: "view" });
  const notes = join(host.folder, "notes.txt");
  writeFileSync(notes, "plain notes");
  const read = (file_path) => useTool("read", { file_path });
  const steps = [
    read(notes),
    write("a.txt"),
    bash("touch b"),
    read(join(host.home, "settings.yaml")),
  ];
  model.on("Look around", ...steps, { text: "Done." });
  await host.ask(bot.threadId, "Look around");
  expect(model.requestsFor("Look around").at(-1).toolResults).toEqual([
    expect.stringContaining("plain notes"),
    expect.stringContaining('tier is "view"'),
    expect.stringContaining('tier is "view"'),
    expect.stringContaining("private data"),
  ]);
});

test("full access needs the risk dialog, and then runs commands unasked", async ({
  chat,
  bot,
  host,
  model,
  page,
}) => {
  await chat.button("Ask first").click();
  await page.getByRole("radio", { name: /Full access/ }).click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Cancel" }).click();
  expect((await host.call("bots.list")).find(({ id }) => id === bot.id).tier).toBe("ask");
  await page.getByRole("radio", { name: /Full access/ }).click();
  await chat.button("Give full access").click();
  await expect(page.getByRole("radio", { name: /Full access/ })).toBeChecked();
  await chat.button("Close").click();

  model.on("Run freely", bash("echo free"), reportResult);
  await chat.send("Run freely");
  await chat.expectAnswer("Result: free");
});

test("a sub-agent's command needs approval too", async ({ chat, bot, model }) => {
  model.on("Hand it on", delegate("Inner job", false), reportResult);
  model.on("Inner job", bash("touch inner"), { text: "Inner done." });
  await chat.send("Hand it on");
  await expect(chat.log.getByText("sub-agents")).toBeVisible();
  expect(existsSync(join(bot.folder, "inner"))).toBe(false);
  await chat.button("Allow once").click();
  await chat.expectAnswer("Inner done.");
  expect(existsSync(join(bot.folder, "inner"))).toBe(true);
});

test("a run waits for a background sub-agent, and Stop ends that too", async ({
  chat,
  bot,
  model,
  page,
}) => {
  model.on("Start it aside", delegate("Side job", true), { text: "It is under way." });
  model.on("Side job", bash("touch side"), { text: "Side finished." });
  model.on("Side finished.", { text: "The helper reported back." });
  await chat.send("Start it aside");
  await chat.button("Allow once").click();
  await chat.expectAnswer("The helper reported back.");

  model.on("Start another aside", delegate("Endless job", true), { text: "Also under way." });
  model.on("Endless job", bash("touch endless"));
  await chat.send("Start another aside");
  await expect(chat.button("Allow once")).toBeVisible();
  await chat.button("Stop").click();
  await expect(chat.log.getByText(/^Expired/)).toBeVisible();
  const requestsAtStop = model.requests.filter(({ body }) => body.tools).length;
  await page.waitForTimeout(1000);
  expect(model.requests.filter(({ body }) => body.tools)).toHaveLength(requestsAtStop);
  expect(existsSync(join(bot.folder, "endless"))).toBe(false);
});

test("a job that outlives its turn is taken up in a run of its own, or ends with a pause", async ({
  chat,
  bot,
  host,
  model,
}) => {
  const command = "until [ -e go ]; do sleep 0.1; done";
  const job = useTool("bash", { command, description: "Wait", run_in_background: true });
  model.on("Start the job", job, { text: "Job started." });
  model.on(/background job/i, { text: "The job has finished." });
  await chat.send("Start the job");
  await chat.button("Allow once").click();
  await chat.expectAnswer("Job started.");
  writeFileSync(join(bot.folder, "go"), "");
  await chat.expectAnswer("The job has finished.");

  const pidFile = join(bot.folder, "pid");
  const endless = {
    command: "echo $$ > pid; sleep 600",
    description: "Wait",
    run_in_background: true,
  };
  model.on("Start another", useTool("bash", endless), { text: "Another started." });
  await chat.send("Start another");
  await chat.button("Allow once").click();
  await chat.expectAnswer("Another started.");
  await expect.poll(() => existsSync(pidFile)).toBe(true);
  await host.call("bots.setPaused", { id: bot.id, paused: true });
  const signal = () => process.kill(Number(readFileSync(pidFile, "utf8")), 0);
  await expect(() => expect(signal).toThrow("ESRCH")).toPass();
});

test("the bot's question is a card", async ({ chat, model, page }) => {
  const questions = [
    { id: "day", question: "Which day?", options: [{ label: "Monday" }, { label: "Friday" }] },
  ];
  model.on("Book a room", useTool("ask_user_question", { questions }), reportResult);
  await chat.send("Book a room");
  await page.getByRole("radio", { name: "Friday" }).check();
  await chat.expectAccessible();
  const ownWords = page.getByRole("textbox", { name: "Or in your own words" });
  const submits = await ownWords.evaluate((input) =>
    input.dispatchEvent(
      new KeyboardEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true, cancelable: true }),
    ),
  );
  expect(submits).toBe(false);
  await chat.button("Answer").click();
  await chat.expectAnswer('"answer":["Friday"]');
});

test("with two tabs a command runs once; after a crash its card has expired @long", async ({
  host,
  model,
  context,
}) => {
  const bot = await host.addBot({ name: "Careful" });
  const tabs = [];
  while (tabs.length < 2) {
    tabs.push(await new ChatPage(await context.newPage()).open(host.url, bot.id));
  }
  const tally = join(bot.folder, "tally");
  model.on("Add a line", bash("echo line >> tally"), { text: "Added." });

  await tabs[0].send("Add a line");
  const buttons = await Promise.all(tabs.map((tab) => tab.button("Allow once").elementHandle()));
  await Promise.all(buttons.map((button) => button.evaluate((element) => element.click())));
  await tabs[1].expectAnswer("Added.");
  expect(readFileSync(tally, "utf8")).toBe("line\n");

  await tabs[0].send("Add a line again");
  await expect(tabs[1].button("Allow once")).toBeVisible();
  const card = (await host.call("messages.page", { threadId: bot.threadId })).items.at(-1);
  await host.stop("SIGKILL");
  await host.start();
  for (const tab of tabs) await expect(tab.log.getByText(/^Expired/)).toBeVisible();
  const late = host.call("cards.decide", { messageId: card.id, decision: "allowedOnce" });
  await expect(late).rejects.toMatchObject({ reason: "cardClosed" });
  expect(readFileSync(tally, "utf8")).toBe("line\n");

  // A clean shutdown takes DSH's services away first, which is no fault of the host.
  await tabs[0].send("Add a line once more");
  await expect(tabs[0].button("Allow once")).toBeVisible();
  await host.stop();
  const { stdout } = await host.cli("history", "list", "Careful");
  expect(stdout.split("once more")[1]).toContain("Interrupted");
  // The file's tests share this host.
  await host.start();
});
