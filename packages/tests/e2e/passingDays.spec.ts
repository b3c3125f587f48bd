import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startHost } from "../../../scripts/launcher/host.ts";
import { rss } from "../support/feeds.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { startLoopback } from "../support/loopback.ts";
import { imageResults, startProviderServer } from "../support/providerServer.ts";
import { anyPrompt, inRoutine } from "../support/routineScripts.ts";
import { bash } from "../support/scriptedModel.ts";
import { TestHost } from "../support/TestHost.ts";

const day = 86_400_000;
const today = Date.now() - (Date.now() % day);

/** Such as `instant(2, "09:00")`, for the day after tomorrow. Each test has days of its own. */
const instant = (days: number, time: string) =>
  today + days * day + Date.parse(`1970-01-01T${time}Z`);

const test = base.extend<{ moveClock: (days: number, time: string) => Promise<void> }>({
  timezoneId: "UTC",
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  createHost: ({}, provide) =>
    provide(async (model) => {
      const host = await TestHost.create(model);
      host.env.CREW_TEST_CLOCK = join(host.folder, "clock");
      host.env.NODE_OPTIONS = `--import=${import.meta.resolve("../support/movableClock.ts")}`;
      await writeFile(host.env.CREW_TEST_CLOCK, "0");
      return host;
    }),
  moveClock: ({ host, page }, provide) =>
    provide(async (days, time) => {
      await writeFile(host.env.CREW_TEST_CLOCK, String(instant(days, time) - Date.now()));
      await page.clock.setSystemTime(instant(days, time));
      await page.waitForTimeout(100);
    }),
});

test.afterEach(({ host, bot }) => host.call("bots.remove", { id: bot.id }));

const historyOn = (page) => page.getByRole("listitem").filter({ has: page.locator("time") });

test("a routine goes through two hosts, sleep, an outage, its budget and unanswered approvals @long", async ({
  chat,
  page,
  host,
  bot,
  model,
  moveClock,
}) => {
  await moveClock(1, "08:00");
  const { id } = await host.call("routines.create", {
    botId: bot.id,
    name: "Report",
    prompt: "Write the report",
    timetable: { kind: "cron", expression: "0 9,15 * * *" },
  });
  const openHistory = () => page.goto(`${host.url}/#crew/routines/${id}`);
  const history = historyOn(page);
  const expectLatest = (count: number, text: string | RegExp) =>
    expect(async () => {
      expect(await history.count()).toBe(count);
      expect(await history.first().textContent()).toMatch(text);
    }).toPass({ timeout: 15_000, intervals: [50] });
  const runRequests = () =>
    model.requests.filter(({ everything }) => everything.includes("[The user's routine"));
  await openHistory();

  const twin = await startHost({ home: host.home, port: 0, env: host.env });
  model.on(anyPrompt, inRoutine([{ text: "All is well" }]));
  await moveClock(1, "09:00");
  await expectLatest(1, /09:00Ran\d/);
  await twin.stop();
  expect(runRequests()).toHaveLength(1);

  await moveClock(2, "15:30");
  await expectLatest(4, "15:00Ran late");
  await expect(history.filter({ hasText: "Missed" })).toHaveCount(2);

  model.on(anyPrompt, inRoutine([{ error: { status: 429, message: "Slow down" } }]));
  await moveClock(3, "09:00");
  await expectLatest(5, "Will try again");
  const latestSlot = async () => (await host.call("routines.history", { id })).items.at(-1);
  await moveClock(3, "09:01:30");
  await expect.poll(latestSlot).toMatchObject({ state: "queued", tries: 2 });
  model.on(anyPrompt, inRoutine([{ text: "A long one", outputTokens: 100_000 }]));
  await moveClock(3, "09:03");
  expect(await latestSlot()).toMatchObject({ state: "queued", tries: 2 });
  await moveClock(3, "09:05");
  await expectLatest(5, /09:00Ran\d/);

  await page.goto(`${host.url}/#crew/settings/budgets`);
  await page.getByLabel("Tokens for each bot").selectOption("100000");
  await openHistory();
  await moveClock(3, "15:00");
  await expectLatest(6, "Skipped: the day's budget was used up");

  model.on(anyPrompt, inRoutine([bash("touch ran.txt")]));
  const unanswered = [
    [4, "09"],
    [4, "15"],
    [5, "09"],
  ] as const;
  for (const [index, [days, hour]] of unanswered.entries()) {
    await moveClock(days, `${hour}:00`);
    await expect(page.getByText("Waiting for you", { exact: true })).toBeVisible();
    await moveClock(days, `${hour}:29`);
    await expectLatest(7 + index, "Running");
    await moveClock(days, `${hour}:31`);
    await expectLatest(7 + index, "Nobody answered the approval in time");
  }
  await expect(page.getByText("Paused after three failures")).toBeVisible();
  expect(existsSync(join(bot.folder, "ran.txt"))).toBe(false);
  await chat.open(host.url, bot.id);
  await expect(chat.log.getByText("failed three times in a row")).toHaveCount(1);
  await expect(chat.button("Allow once")).toHaveCount(0);
});

test("a check-in that is ignored backs off, until the user writes @long", async ({
  chat,
  page,
  host,
  bot,
  model,
  moveClock,
}) => {
  model.on(anyPrompt, inRoutine([{ text: "How was the run?" }]));
  await moveClock(10, "08:00");
  await page.goto(`${host.url}/#crew/chat/${bot.id}?dialog=bot&bot=${bot.id}&tab=check-in`);
  await page.getByLabel("Active until").fill("09:01");
  await page.getByRole("switch", { name: "Let this bot write first" }).click();
  await expect(page.getByText(/^Next: /)).toBeVisible();
  await chat.button("Close").click();

  const id = `check-in-${bot.id}`;
  const passMorning = async (days: number) => {
    await moveClock(10 + days, "09:00");
    await expect
      .poll(async () => (await host.call("routines.history", { id })).items[days]?.state)
      .toMatch(/ran|skipped/);
  };
  for (const days of [0, 1, 2, 3]) await passMorning(days);
  await expect(chat.bubbles("bot")).toHaveCount(2);
  await chat.send("It went well");
  await expect(chat.bubbles("bot")).toHaveCount(3);
  await expect(chat.button("Stop")).toBeHidden();
  await passMorning(4);

  await page.goto(`${host.url}/#crew/routines/${id}`);
  const [ran, skipped] = [/\dRan/, /earlier check-ins went unanswered/];
  await expect(historyOn(page)).toHaveText([ran, skipped, ran, skipped, ran]);
});

test("overnight the journal and the brief are written, and the push waits for the morning @long", async ({
  chat,
  page,
  host,
  bot,
  model,
  moveClock,
}) => {
  const found = { url: "https://example.com/found", title: "Found by search", content: "More." };
  const outside = await startLoopback({ "/search": { results: [found] }, "/hook": {} });
  const publish = (title: string, days: number) =>
    (outside.answers["/feed"] = rss("Wire", [{ title }], instant(days, "05:00")));
  const studio = await startProviderServer(imageResults);
  await host.call("providers.add", { kind: "search", preset: "searxng", url: outside.url });
  const painter = { kind: "image", preset: "custom", name: "Studio", model: "painter" };
  await host.call("providers.add", { ...painter, url: studio.url });
  const story = { headline: "Off to Kyoto", lead: "You made a plan.", sections: [], quotes: [] };
  const items = [1, 2].map((number) => ({ number, summary: "In short." }));
  model.on(/^$/, ({ everything }) => ({
    text: JSON.stringify(
      everything.includes("[The day]") ? story : { cards: [{ title: "Today", items }] },
    ),
  }));

  await moveClock(20, "23:50");
  const feeds = [{ url: `${outside.url}/feed`, topic: "world" }];
  await host.call("brief.configure", { isOn: true, time: "07:00", language: "en", feeds });
  const phone = { kind: "webhook", url: `${outside.url}/hook`, secret: "", language: "en" };
  await host.call("push.connect", phone);
  await chat.send("Plan a trip to Kyoto");
  await chat.expectAnswer("Kyoto");
  await moveClock(21, "00:20");
  await chat.send("And good night");
  await chat.expectAnswer("good night");
  await page.goto(`${host.url}/#crew/settings/notifications`);
  await page.getByRole("switch", { name: "Quiet hours" }).click();
  await expect(page.getByLabel("Until")).toHaveValue("08:00");

  await page.goto(`${host.url}/#crew/journal`);
  await moveClock(21, "00:40");
  await expect(page.getByText("No issues yet")).toBeVisible();
  await moveClock(21, "00:51");
  await page.getByRole("link", { name: bot.name }).first().click();
  const issue = page.getByRole("article");
  await expect(issue.getByRole("heading", { name: "Off to Kyoto" })).toBeVisible();
  await expect(issue.locator("img").first()).toHaveJSProperty("naturalWidth", 48);
  expect(JSON.stringify(studio.requests)).not.toContain("Kyoto");

  const pushes = () => outside.requests.filter(({ url }) => url.pathname === "/hook");
  publish("Rail line opens", 21);
  await page.goto(`${host.url}/#crew/brief`);
  await moveClock(21, "07:00");
  await expect(page.getByRole("link", { name: "Found by search" })).toBeVisible();
  await expect(page.getByText("web search, date unknown")).toBeVisible();
  await page.goto(`${host.url}/#crew/settings/notifications`);
  await expect(page.getByText("1 waiting to be sent")).toBeVisible();
  expect(pushes()).toEqual([]);
  await moveClock(21, "08:00");
  await expect.poll(pushes).toMatchObject([{ body: { title: "Your daily brief is ready" } }]);

  publish("Bridge closes", 22);
  await page.goto(`${host.url}/#crew/brief`);
  await moveClock(22, "07:00");
  await expect(page.getByRole("link", { name: "Bridge closes" })).toBeVisible();
  await chat.button("Earlier brief").click();
  await expect(page.getByRole("link", { name: "Rail line opens" })).toBeVisible();
  outside.close();
  studio.close();
});
