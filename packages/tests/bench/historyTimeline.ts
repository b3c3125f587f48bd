import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { importedThreadId } from "@dsh-crew/domain";
import type { Browser, Page } from "@playwright/test";
import { ChatPage } from "../support/ChatPage.ts";
import { startScriptedModel } from "../support/scriptedModel.ts";
import { TestHost } from "../support/TestHost.ts";
import { toJsonLines } from "../support/transcripts.ts";
import { benchPace, type Figure, launchBrowser, sideBySide } from "./measure.ts";

const lastLine = (name: string) => `The end of ${name}`;

const addThread = async (host: TestHost, name: string, lines) => {
  const bot = await host.addBot({ name });
  const file = join(host.folder, `${name}.jsonl`);
  await writeFile(file, toJsonLines(lines.with(-1, { ...lines.at(-1), text: lastLine(name) })));
  const { status, stderr } = await host.cli("history", "import", file, "--bot", name);
  if (status !== 0) throw new Error(stderr);
  const address = `#crew/chat/${bot.id}/${importedThreadId(bot.id, lines[0].session)}`;
  return { address, end: lastLine(name) };
};

/** Goes to a thread, and counts the time and the frames until one shows its last message. */
const visit = (page: Page, thread: { address: string; end: string }) =>
  page.evaluate(async ({ address, end }) => {
    const isShown = () => {
      const log = document.querySelector('[role="log"]');
      const last = [...(log?.querySelectorAll("[data-bubble]") ?? [])].at(-1);
      if (last?.textContent !== end || !last.checkVisibility({ visibilityProperty: true })) {
        return false;
      }
      return last.getBoundingClientRect().bottom <= log.getBoundingClientRect().bottom;
    };
    const start = performance.now();
    location.hash = address;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    for (let frames = 1; ; frames++) {
      // A task posted from an animation frame runs just after that frame is painted.
      const wasPainted = await new Promise((resolve) =>
        requestAnimationFrame(() =>
          scheduler.postTask(() => resolve(isShown()), { priority: "user-blocking" }),
        ),
      );
      if (wasPainted) return { frames, millis: performance.now() - start };
    }
  }, thread);

const longReply = Array.from(
  { length: 20 },
  (_, part) =>
    `## Part ${part}\n\nThis **step** checks the \`plan\` against the budget and says what is left to do.\n\n` +
    `- One point\n- Another point\n\n\`\`\`ts\nconst total = ${part} * price;\n\`\`\`\n\n`,
).join("");

/** The longest task on the page's main thread, from Chromium's own trace. */
const longestTaskWhileTyping = async (browser: Browser, chat: ChatPage) => {
  await browser.startTracing(chat.page, { categories: ["disabled-by-default-devtools.timeline"] });
  await chat.send("Write the long reply");
  await chat.button("Stop").waitFor();
  while (await chat.button("Stop").isVisible()) {
    await chat.page.keyboard.type("and one more thing ", { delay: 60 });
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const mainThreads = new Set(
    traceEvents.filter((event) => event.args?.name === "CrRendererMain").map(({ tid }) => tid),
  );
  const tasks = traceEvents.filter(({ name, tid }) => name === "RunTask" && mainThreads.has(tid));
  if (tasks.length === 0) throw new Error("The trace holds no task");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
};

/** Long threads in Chromium, on the real host. */
export const measureTimeline = async (lines): Promise<Array<Figure>> => {
  const model = await startScriptedModel();
  const host = await (await TestHost.create(model)).start();
  const browser = await launchBrowser();
  try {
    const long = await addThread(host, "Long", lines);
    const short = await addThread(host, "Short", lines.slice(-100));
    const third = await addThread(host, "Third", lines.slice(0, 10));
    const page = await browser.newPage();
    const chat = new ChatPage(page);

    const openAfresh = (thread) => async () => {
      await page.goto("about:blank");
      await page.goto(`${host.url}/${third.address}`);
      await chat.log.getByText(third.end).waitFor();
      await page.waitForTimeout(500);
      return (await visit(page, thread)).millis;
    };
    const [openLong, openShort] = await sideBySide(7, openAfresh(long), openAfresh(short));

    const switchTo = (thread) => async () => {
      await page.waitForTimeout(200);
      return (await visit(page, thread)).frames;
    };
    await visit(page, long);
    const [, frames] = await sideBySide(9, switchTo(short), switchTo(long));

    model.on("long reply", { text: longReply, ...benchPace });
    const longestTask = await longestTaskWhileTyping(browser, chat);

    return [
      {
        name: "Opening a thread of 100,000 messages",
        unit: "ms",
        ours: openLong,
        baseline: openShort,
        baselineName: "a thread of 100",
        target: { atMost: 1.5 },
      },
      {
        name: "Switching to a visited chat",
        unit: "frames",
        ours: frames,
        baseline: 1,
        baselineName: "the next frame",
        target: { atMost: 1 },
      },
      {
        name: "Longest task while typing under a streaming reply",
        unit: "ms",
        ours: longestTask,
        baseline: 50,
        baselineName: "a long task",
        target: { atMost: 1 },
      },
    ];
  } finally {
    await browser.close();
    await host.dispose();
    model.close();
  }
};
