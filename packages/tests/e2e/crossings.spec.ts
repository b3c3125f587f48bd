import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { firstChiefId, firstThreadId } from "@dsh-crew/domain";
import { useOpenSpeakers } from "../support/callBrowser.ts";
import { cardIn, example, replyWith } from "../support/cards.ts";
import { ChatPage } from "../support/ChatPage.ts";
import { leaksIn, startEchoSite } from "../support/echoServers.ts";
import { expect, test } from "../support/fixtures.ts";
import { startRealtimeServer } from "../support/realtimeServer.ts";
import { useTool } from "../support/scriptedModel.ts";

/** The tables that have a row with one of these ids in it. Alerts go by themselves, in a minute. */
const tablesNaming = (home: string, ids: Array<string>) => {
  using database = new DatabaseSync(join(home, "crew", "crew.db"), { readOnly: true });
  const all = (sql: string) => database.prepare(sql).all();
  return all("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
    .map(({ name }) => name)
    .filter((name) => name !== "alerts")
    .filter((name) => ids.some((id) => JSON.stringify(all(`SELECT * FROM ${name}`)).includes(id)));
};

test("one bot works for a routine and for a call, and is then deleted with all that it has @long", async ({
  ownHost,
  model,
  page,
}) => {
  test.slow();
  const host = await (await ownHost()).start();
  const bot = await host.addBot({ name: "Clerk" });
  const chat = await new ChatPage(page).open(host.url, bot.id);
  /** Routines and tasks hold none of the user's words, so requests are told apart by the bot. */
  const play = (plays) =>
    model.on(/^$/, (request) => {
      if (!request.body.tools) return { text: "{}" };
      return plays[request.everything.includes("You are Clerk") ? "Clerk" : "Chief"](request);
    });

  await test.step("a routine logs in with the vault, and reports with a card", async () => {
    const password = "walnut-Gate-7731";
    using site = await startEchoSite(password);
    const login = { url: site.url, username: "ada", password };
    const fields = Object.entries(login).map(([key, value]) => ({ key, value }));
    await host.call("vault.save", { title: "Shop", fields });
    const steps = [
      useTool("vault_http", { record: "Shop", path: "/orders" }),
      useTool("write", { file_path: "orders.md", content: "Four" }),
    ];
    play({
      Clerk: ({ step, toolResults }) =>
        steps[step] ?? replyWith(example("checklist", { title: toolResults[0].slice(0, 80) })),
    });
    const { id } = await host.call("routines.create", {
      botId: bot.id,
      name: "Orders",
      prompt: "Report the orders",
      timetable: { kind: "daily", time: "07:00" },
    });
    await page.goto(`${host.url}/#crew/routines/${id}`);
    await chat.button("Run now").click();
    await chat.button("Allow once").click();
    const card = cardIn(page, "checklist");
    await expect(card).toContainText("Welcome");
    await card.getByRole("checkbox").first().check();
    const seen = JSON.stringify(model.requests) + (await page.content());
    expect(leaksIn(seen, password)).toEqual([]);
  });

  await test.step("a call to the chief hands it a task, and the caller hears the report", async () => {
    using server = await startRealtimeServer("openai");
    await host.call("providers.add", server.provider);
    server.turns = [];
    const task = useTool("give_task", { name: "Clerk", title: "Tea", task: "Price the tea" });
    play({
      Clerk: () => ({ text: "Tea costs 3", firstDelay: 300 }),
      Chief: ({ step, everything }) => {
        const report = /Tea costs \d/.exec(everything);
        return step === 0 ? task : { text: report ? `In short: ${report}` : "Clerk is on it." };
      },
    });
    await chat.open(host.url, firstChiefId);
    await useOpenSpeakers(page);
    await chat.button("Call").click();
    await expect.poll(() => server.frames).toBeGreaterThan(0);
    server.session.play({ transcript: "What does tea cost?", task: "Have Clerk price the tea" });
    const panel = page.getByRole("region", { name: "Voice call" });
    await expect(panel).toContainText(/Told: .*In short: Tea costs 3/);
    expect(JSON.stringify(server.received)).toContain("In short: Tea costs 3");
    await chat.button("Hang up").click();
  });

  await test.step("deleting it leaves the vault, and what the chief was told", async () => {
    await host.ask(bot.threadId, "remember: I like tea");
    await host.call("journal.write", { botId: bot.id });
    await host.call("sections.create", { name: "Office", roomIds: [bot.id] });
    await host.addRoom({ name: "Shop floor", botIds: [firstChiefId, bot.id], leadId: bot.id });
    const threads = await host.call("threads.list");
    const ids = [bot.id, ...threads.filter(({ roomId }) => roomId === bot.id).map(({ id }) => id)];
    expect(tablesNaming(host.home, ids)).toEqual(
      expect.arrayContaining(["cardState", "fact", "journal_issue", "output", "routine"]),
    );

    await host.call("bots.remove", { id: bot.id });
    // The log keeps tombstones, the chief keeps its task card, and spent tokens stay counted.
    await expect
      .poll(() => tablesNaming(host.home, ids))
      .toEqual(["changes", "delegation", "message", "turn_usage", "unattended_days"]);
    expect(await host.call("vault.page")).toMatchObject({ items: [{ title: "Shop" }] });
    expect((await host.ask(firstThreadId, "Still there?")).run.ending.outcome).toBe("completed");
  });
});
