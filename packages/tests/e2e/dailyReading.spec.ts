import { starterFeeds } from "@dsh-crew/domain";
import { rss } from "../support/feeds.ts";
import { expect, test } from "../support/fixtures.ts";
import { startLoopback } from "../support/loopback.ts";
import { WorkPage } from "../support/WorkPage.ts";

/** Answers the background request that holds `cue`. Such a request has no prompt of the user's. */
const answerWith = (model, cue: string, answer: object) =>
  model.on(/^$/, ({ everything }) => ({
    text: everything.includes(cue) ? JSON.stringify(answer) : "{}",
  }));

test("a day is written up, read, traced to its message and deleted", async ({
  chat,
  page,
  model,
  bot,
}) => {
  answerWith(model, "[The day]", {
    headline: "Off to Kyoto",
    lead: "You made a plan.",
    sections: [{ heading: "The plan", text: "It is for May." }],
    quotes: ["a trip to Kyoto", "never said at all"],
  });
  await chat.send("Plan a trip to Kyoto");
  await chat.expectAnswer("Kyoto");
  await chat.button("Journal").click();
  await chat.button("Write it now").click();
  await page.getByRole("link", { name: bot.name }).first().click();

  const issue = page.getByRole("article");
  await expect(issue.getByRole("heading", { name: "Off to Kyoto" })).toBeVisible();
  await expect(issue.getByRole("blockquote")).toHaveText(["a trip to Kyoto"]);
  await chat.expectAccessible();
  await issue.getByRole("link", { name: "Plan a trip to Kyoto" }).click();
  await expect(chat.bubbles("user")).toHaveText(["Plan a trip to Kyoto"]);

  await page.goBack();
  await chat.button("Journal rules").click();
  await page.getByLabel("If you sent the bot at least").selectOption("3");
  await chat.expectAccessible();
  await page.reload();
  await expect(page.getByLabel("If you sent the bot at least")).toHaveValue("3");
  await chat.button("Close").click();
  await chat.button("Delete").click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("link", { name: bot.name })).toHaveCount(0);
});

test("a brief is set up, read and discussed", async ({ chat, page, model, host }) => {
  // With six items the web is not searched, and the starters are removed before anything is saved.
  const titles = ["Rail line opens", "<![CDATA[<img src=x>]]>", "C", "D", "E", "F"];
  const stories = titles.map((title, index) => ({ title, link: `/story/${index}` }));
  const server = await startLoopback({ "/feed": rss("Wire", stories) });
  const items = [1, 2].map((number) => ({ number, summary: "It is open." }));
  answerWith(model, "[The news]", { cards: [{ title: "On track", items }] });

  await chat.button("Daily brief").click();
  await chat.button("Turn on…").click();
  for (let left = starterFeeds.length; left > 0; left--) {
    await chat.button("Remove this feed").first().click();
  }
  await expect(page.getByLabel("Feed address")).toHaveCount(0);
  for (const path of ["/feed", "/gone"]) {
    await chat.button("Add a feed").click();
    await page
      .getByLabel("Feed address")
      .last()
      .fill(server.url + path);
  }
  await chat.expectAccessible();
  await chat.button("Save").click();
  const story = page.getByRole("link", { name: "Rail line opens" });
  await expect(story).toHaveAttribute("href", `${server.url}/story/0`);
  await expect(page.getByRole("link", { name: "<img src=x>" })).toBeVisible();
  await expect(page.getByText("/gone answered with an error")).toBeVisible();
  await chat.expectAccessible();

  answerWith(model, "[The news]", { cards: [{ title: "Second thoughts", items }] });
  await chat.button("Regenerate").click();
  await expect(page.getByRole("heading", { name: "Second thoughts" })).toBeVisible();
  await host.call("brief.configure", { ...(await host.call("brief.rules")), isOn: false });
  server.close();

  await chat.button("Discuss this").first().click();
  await expect(chat.log.getByRole("link", { name: "Rail line opens" })).toBeVisible();
  await chat.send("Why does it matter?");
  await chat.expectAnswer("matter");
  expect(model.requestsFor("Why does it matter?")[0].everything).toContain("Rail line opens");
});

/** Stands in for the system's notifications, and for a user who is looking at another window. */
const recordNotifications = async (context) => {
  const shown: Array<object> = [];
  await context.exposeFunction("noteShown", (notification) => shown.push(notification));
  await context.addInitScript(() => {
    document.hasFocus = () => false;
    globalThis.Notification = class extends EventTarget {
      static permission = "granted";
      constructor(title, { body }) {
        super();
        globalThis.noteShown({ title, body });
      }
    };
  });
  return shown;
};

test("a routine's result reaches the phone and one of the tabs, as a title alone @long", async ({
  chat,
  page,
  context,
  host,
  bot,
}) => {
  const server = await startLoopback({ "/hook": { code: 19_021, msg: "sign match fail" } });
  const shown = await recordNotifications(context);
  await page.reload();
  const workTab = await context.newPage();
  await new WorkPage(workTab).open(host);

  await page.locator(".crew").getByRole("button", { name: "Settings", exact: true }).click();
  await page.getByRole("tab", { name: "Notifications" }).click();
  await chat.button("Set up").click();
  await page.getByLabel("Service").selectOption("feishu");
  await page.getByLabel("Address").fill(`${server.url}/hook?hidden-token`);
  await chat.button("Save").click();
  await chat.button("Send a test").click();
  await expect(page.getByRole("tabpanel").getByRole("alert")).toContainText("sign match fail");
  await chat.expectAccessible();
  server.answers["/hook"] = { code: 0 };

  const scheduleRoutine = () =>
    host.call("routines.create", {
      botId: bot.id,
      name: "Private name",
      prompt: "Private words",
      timetable: { kind: "every", minutes: 60, from: Date.now() - 3_600_000 + 2000 },
    });
  await scheduleRoutine();
  const title = expect.stringContaining(bot.name);
  await expect.poll(() => shown).toEqual([{ title, body: "" }]);
  await expect.poll(() => server.requests[1]?.body.content.text).toEqual(title);
  expect(JSON.stringify(server.requests)).not.toContain("Private");

  await chat.button("Remove").click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Remove" }).click();
  await expect(chat.button("Set up")).toBeVisible();
  expect(shown).toHaveLength(1);

  await page.close();
  await scheduleRoutine();
  await expect.poll(() => shown).toHaveLength(2);
  expect(server.requests).toHaveLength(2);
  expect(host.log).not.toContain("hidden-token");
  server.close();
});
