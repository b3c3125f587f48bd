import { appendFile, rm, symlink, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";
import { bash, useTool } from "../support/scriptedModel.ts";
import { taskList, WorkPage } from "../support/WorkPage.ts";

test.use({ viewport: { width: 1440, height: 900 } });

const write = (file_path, content = "Hello") => useTool("write", { file_path, content });
const waitForFile = (name) => `until [ -e ${name} ]; do sleep 0.05; done`;

test("a turn with tools, tasks and a sub-agent is read off the dashboard", async ({
  page,
  host,
  model,
}) => {
  const work = await new WorkPage(page).open(host);
  model.on("Draw it", write("chart.svg", "<svg/>"), { text: "Drawn." });
  model.on(
    "Make the report",
    taskList({ Draw: "completed", "Add up": "in_progress" }),
    useTool("subagent", {
      description: "Chart maker",
      prompt: "Draw it",
      run_in_background: false,
    }),
    useTool("read", { file_path: "missing.txt" }),
    write(join(work.folder, "docs", "report.md"), "# Sales rose"),
    bash(`${waitForFile("go")}; echo 1,2 > totals.csv`, "Add up the totals"),
    { text: "All done." },
  );
  await work.send("Make the report");
  await work.button("Dashboard").click();

  await expect(work.card("Actions").getByRole("listitem")).toHaveText([
    /^Update the task list[\d.]+s$/,
    /^Hand to a sub-agent: Chart maker/,
    /^Read missing.txtfailed/,
    /^Write docs\/report.md/,
    /^Add up the totals/,
  ]);
  await expect(page.getByRole("status").filter({ hasText: "Add up the totals" })).toBeVisible();
  await expect(page.getByText("Deep diving")).toBeHidden();
  await expect(work.card("Tasks").getByLabel("In progress")).toBeVisible();
  await expect(work.card("Sub-agents")).toContainText("Chart makerdone");

  await writeFile(join(work.folder, "go"), "");
  await expect(work.dashboard).toContainText("Finished");
  await expect(work.card("Tasks").getByLabel("To do")).toBeVisible();
  await expect(work.card("Outputs")).toContainText(
    /Documentsreport.md.*Sheetstotals.csv.*Imageschart.svg.*sub-agent/,
  );
  await new ChatPage(page).expectAccessible();

  await work.card("Outputs").getByTitle("docs/report.md").click();
  await expect(page.getByRole("dialog").getByRole("heading", { name: "Sales rose" })).toBeVisible();
  await page.keyboard.press("Escape");
  await work.card("Outputs").getByRole("button", { name: "More" }).first().click();
  await page.getByRole("menuitem", { name: "Quote in the message" }).click();
  await expect(work.composer).toHaveValue("@docs/report.md ");

  await rm(join(work.folder, "totals.csv"));
  await work.card("Outputs").getByTitle("totals.csv").click();
  await expect(page.getByRole("dialog")).toContainText("moved or deleted");
  await page.keyboard.press("Escape");

  await work.send("Thanks");
  await expect(work.dashboard.getByRole("combobox")).toHaveValue("2");
  await expect(work.dashboard.getByRole("region")).toHaveCount(0);
  await work.dashboard.getByRole("combobox").selectOption("1. Make the report");
  await work.card("Sub-agents").getByRole("button").click();
  await expect(work.card("Actions").getByRole("listitem")).toHaveText([/^Write chart.svg/]);
  await expect(page.getByRole("button", { name: /^(Withdraw|Delete session)$/ })).toHaveCount(0);
});

test("paths in an answer are links, and no other file is served", async ({
  page,
  host,
  model,
  bot,
}) => {
  // The workspace holds the host's home, as a user's home folder does.
  const work = await new WorkPage(page).open(host, host.folder);
  await writeFile(join(host.folder, "notes.txt"), "Noted");
  await writeFile(join(host.folder, "private.txt"), "Private");
  await symlink(import.meta.filename, join(host.folder, "link.txt"));
  const refused = [`${basename(host.home)}/settings.yaml`, "link.txt", import.meta.filename];
  model.on("Which files", { text: `见notes.txt。Not Node.js, ${refused.join(" or ")}` });
  await work.send("Which files?");

  await work.button("notes.txt").click();
  await expect(page.getByRole("dialog")).toContainText("Noted");
  await expect(page.locator("[data-chat-flow] code")).toHaveText(["notes.txt"]);

  const answerTo = async (query) =>
    (await fetch(`${host.url}/api/crew/work/file?${new URLSearchParams(query)}`)).json();
  const session = work.sessionId;
  for (const path of [...refused, "private.txt"]) {
    expect(await answerTo({ session, path })).toMatchObject({ reason: "outsideFolder" });
  }
  const asset = { session, path: "notes.txt", asset: "private.txt" };
  expect(await answerTo(asset)).toMatchObject({ reason: "outsideFolder" });

  await host.ask(bot.threadId, "Hello");
  await page.keyboard.press("Escape");
  await work.composer.pressSequentially("@");
  await expect(page.getByRole("listbox")).toContainText("notes.txt");
  await expect(page.getByRole("listbox")).not.toContainText(/Session · dsh-crew/);
  const { items } = await host.callDsh("session.list");
  const ofBot = items.find(({ sessionId }) => sessionId.startsWith("crew-")).sessionId;
  for (const other of [ofBot, "no-such-session"]) {
    expect(await answerTo({ session: other, path: "a.txt" })).toMatchObject({ _tag: "NotFound" });
  }
});

test("after a restart on a host that lacks a slot, the rest works and doctor names it @long", async ({
  page,
  host,
  model,
}) => {
  const work = await new WorkPage(page).open(host);
  model.on("Look around", bash(waitForFile("go")), write("found.md"), { text: "Looked." });
  model.on(
    "Send a scout",
    useTool("glob", { pattern: "*" }),
    useTool("subagent_fork", { description: "Scout", prompt: "Look around" }),
    { text: "It is on its way." },
  );
  await work.send("Hello");
  await page.getByText("You said: Hello").first().waitFor();
  await work.send("Send a scout");
  await work.button("Dashboard").click();
  await expect(work.card("Sub-agents")).toContainText("Scoutrunning");
  await writeFile(join(work.folder, "go"), "");
  await expect(work.card("Sub-agents")).toContainText("Scoutdone");
  await expect(work.dashboard).toContainText("Finished");

  await host.stop();
  await appendFile(join(host.home, "cordis.patch.yml"), "- {id: ui-tool, disabled: true}\n");
  await host.start();
  await page.setViewportSize({ width: 390, height: 800 });
  await page.reload();
  const tab = await page.getByRole("tab", { name: "Trajectory" }).boundingBox();
  const ours = await work.button("System prompt").boundingBox();
  expect([ours.x > tab.x + tab.width, Math.abs(ours.y - tab.y) < 10]).toEqual([true, true]);
  // There is no room for the column, so it opens as a dialog.
  await work.button("Dashboard").click();
  await expect(page.getByRole("dialog")).toContainText(/Find files.*Scoutdone.*found.md/);
  await page.keyboard.press("Escape");
  await work.button("System prompt").click();
  await expect(page.getByRole("dialog")).toContainText(/Sections.*Tools.*todo_write/);
  await expect
    .poll(async () => (await host.cli("doctor")).stdout)
    .toContain("this DSH lacks the slot tool.call.toolview");
});
