import { readFile } from "node:fs/promises";
import { pillReminders, pillSwitches, switchKey } from "@dsh-crew/domain";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";
import { WorkPage } from "../support/WorkPage.ts";

const pillOf = (page) => page.locator("[data-shape]");
const panelOf = (page) => page.getByRole("dialog", { name: "Done pill" });
const openPanel = (page) => pillOf(page).locator("[aria-haspopup]").press("Enter");

/** Records sounds and system notifications, and lets the test take the focus away. */
const watchAlerts = () => {
  const alerts = (globalThis.alerts = []);
  document.hasFocus = () => !globalThis.isAway;
  globalThis.Notification = class extends EventTarget {
    static permission = "granted";
    constructor(title, { body }) {
      super();
      alerts.push(`${title}${body}`);
    }
  };
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      alerts.push("chime");
    }
  };
};

test("shows work as it goes, announces its end once across tabs, and jumps to it @long", async ({
  page,
  context,
  host,
  model,
  bot,
}) => {
  await context.addInitScript(watchAlerts);
  const work = await new WorkPage(page).open(host);
  const other = await new ChatPage(await context.newPage()).open(host.url);
  await other.page.keyboard.press("a");
  const tabs = [page, other.page];
  const alerts = async () => (await Promise.all(tabs.map((tab) => tab.evaluate("alerts")))).flat();

  // The user is looking at this one.
  await work.send("Hello");
  await page.locator("[data-chat-flow]").getByText("You said: Hello").waitFor();
  const gate = Promise.withResolvers();
  model.on("Tidy up", {
    text: (async function* () {
      yield await gate.promise;
    })(),
  });
  await page.waitForTimeout(1000);
  await work.send("Tidy up");
  await expect(pillOf(page)).toContainText("1 working");

  await page.getByRole("button", { name: "New session" }).first().click();
  await pillOf(page).hover();
  await expect(panelOf(page).getByRole("button", { name: /Tidy up/ })).toContainText("Working");
  expect(await alerts()).toEqual([]);
  for (const tab of tabs) await tab.evaluate("isAway = true");
  gate.resolve("It is **tidy** now.");
  await expect(panelOf(page).getByRole("button", { name: /Tidy up/ })).toContainText(
    "It is tidy now.",
  );
  await expect.poll(alerts).toEqual(["chime", expect.stringMatching(/^“.+” has finished$/)]);
  await new ChatPage(page).expectAccessible();

  await page.evaluate("isAway = false");
  await pillOf(page).click();
  await expect(page.locator("[data-chat-flow]")).toContainText("It is tidy now.");

  // With a tab in front of the user, it is told in that page.
  await host.ask(bot.threadId, "Any news?");
  await expect(page.getByText(`“${bot.name}” has finished`, { exact: true })).toBeVisible();
  await openPanel(page);
  await panelOf(page)
    .getByRole("button", { name: /Any news\?.*You said: Any news\?/ })
    .click();
  await expect(page).toHaveURL(new RegExp(bot.threadId));
  expect(await alerts()).toHaveLength(3);
});

test("floats clear of the composer, reminds, has the brief, and goes with its switch", async ({
  page,
  host,
}) => {
  const work = await new WorkPage(page).open(host);
  const pill = pillOf(page);
  await openPanel(page);
  await work.button("Daily brief").click();
  await expect(panelOf(page).getByRole("heading", { level: 2 }).first()).toBeVisible();
  await work.button("Float").click();
  await expect(pill).toHaveAttribute("data-shape", "floating");

  const dragTo = async (x, y) => {
    await page.getByRole("button", { name: /^Move/ }).hover();
    await page.mouse.down();
    await page.mouse.move(x, y);
    await page.mouse.up();
  };
  await dragTo(900, 120);
  const place = await pill.boundingBox();
  expect(place.y).toBe(102);
  const composer = await work.composer.boundingBox();
  await dragTo(composer.x + 20, composer.y + 10);
  await expect.poll(() => pill.boundingBox()).toEqual(place);
  await openPanel(page);
  await work.button("Dock in the sidebar").click();
  // The dashboard leaves no room along the top edge.
  await work.send("Hello");
  await work.button("Dashboard").click();
  await expect(work.dashboard).toContainText("Finished");
  await openPanel(page);
  await work.button("Float").click();
  await expect(pill).toHaveAttribute("data-shape", "floating");
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(pill).toHaveAttribute("data-shape", "icon");

  const set = (key, value) => host.call("settings.set", { key, value });
  const { key, fallback } = pillReminders.night;
  await page.clock.setFixedTime(new Date().setHours(1));
  await set(switchKey(pillSwitches.pill), false);
  await expect(pill).toHaveCount(0);
  await set(key, { ...fallback, isOn: true });
  await set(switchKey(pillSwitches.pill), true);
  await expect(pill.getByText(/It's late/).or(pill.getByTitle(/It's late/))).toBeAttached();
  await set(key, fallback);
});

test("records a region of the shared screen to a GIF", async ({ page, host }) => {
  // The screen: red on the left, and on the right blue, then green.
  await page.addInitScript(() => {
    navigator.mediaDevices.getDisplayMedia = async () => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 200 });
      const context = canvas.getContext("2d");
      setInterval(() => {
        context.fillStyle = "red";
        context.fillRect(0, 0, 180, 200);
        context.fillStyle = globalThis.colour ?? "blue";
        context.fillRect(180, 0, 220, 200);
      }, 50);
      return (globalThis.shared = canvas.captureStream());
    };
  });
  const work = await new WorkPage(page).open(host);
  await openPanel(page);
  await work.button("Record a GIF").click();
  const picker = page.getByRole("button", { name: /^Region/ });
  await expect.poll(async () => (await picker.boundingBox()).width).toBe(400);
  await picker.dragTo(picker, {
    sourcePosition: { x: 200, y: 50 },
    targetPosition: { x: 300, y: 100 },
  });
  await work.button("Start recording").click();
  await expect(work.button("Stop recording")).toHaveText("1s");
  await page.evaluate("colour = 'lime'");
  await expect(work.button("Stop recording")).toHaveText("2s");
  await work.button("Stop recording").click();

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Save/ }).click();
  const bytes = [...(await readFile(await (await download).path()))];
  const frames = await page.evaluate(async (data) => {
    const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(data) });
    await decoder.tracks.ready;
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    const found = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks[0].frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      context.drawImage(image, 0, 0);
      const colour = [...context.getImageData(0, 0, 1, 1).data].map((part) =>
        Math.round(part / 255),
      );
      found.push([
        image.displayWidth,
        image.displayHeight,
        colour.join(""),
        image.duration > 200_000,
      ]);
    }
    return found;
  }, bytes);
  expect(frames).toEqual([
    [100, 50, "0011", true],
    [100, 50, "0101", true],
  ]);
  expect(await page.evaluate("shared.active")).toBe(false);
});
