import { setTimeout as sleep } from "node:timers/promises";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";

test("Enter sends only outside input-method composition", async ({ chat }) => {
  await chat.composer.fill("你好");
  await chat.composer.evaluate((field) => {
    const enter = (init) =>
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, ...init }));
    enter({ isComposing: true });
    field.dispatchEvent(new CompositionEvent("compositionend", { bubbles: true }));
    enter({ keyCode: 229 });
  });
  await expect(chat.composer).toHaveValue("你好");
  await chat.composer.press("Enter");
  await chat.expectAnswer("You said: 你好");
  await expect(chat.bubbles("user")).toHaveText(["你好"]);
});

test("Markdown renders, and HTML in it stays text", async ({ chat, model }) => {
  const text = [
    "请看**「周报」**第二页",
    "**注意：**明天停水 `**raw**`",
    "| a | b |\n|---|---|\n| 1 | 2 |",
    "```js\nconst answer = 42\n```",
    "Costs $5 or $10, where \\(x^2\\) holds.",
    '<img src=x onerror="document.title=1"> [link](javascript:alert(1)) ![pic](https://example.com/a.png)',
  ].join("\n\n");
  model.on("Show off", { text, reasoning: "Thinking it over." });
  await chat.send("Show off");
  await chat.expectAnswer("Costs $5 or $10");

  const answer = chat.bubbles("bot");
  await expect(answer.locator("strong")).toHaveText(["「周报」", "注意："]);
  await expect(answer.locator("p code")).toHaveText("**raw**");
  await expect(answer.getByRole("cell")).toHaveText(["1", "2"]);
  await expect(answer.locator(".hljs-keyword")).toHaveText("const");
  await expect(answer.locator(".katex")).toHaveCount(1);
  await expect(answer.locator("img, a")).toHaveCount(0);
  await expect(answer).toContainText("<img src=x");
  await chat.button("Reasoning").click();
  await expect(chat.log.getByText("Thinking it over.")).toBeVisible();
  await chat.expectAccessible();
});

test("the line being read stays put while more text arrives", async ({ chat, model, page }) => {
  const gate = Promise.withResolvers();
  model.on(
    "Write at length",
    {
      text: (async function* () {
        for (let line = 0; line < 260; line++) {
          if (line === 60) await gate.promise;
          if (line > 60) await sleep(5);
          yield `Line ${line}.\n\n`;
        }
      })(),
      tools: [{ name: "glob", args: { pattern: "*" } }],
    },
    { text: "A second message." },
  );
  await chat.send("Write at length");
  await expect(chat.log.getByText("Line 59.")).toBeInViewport();

  await chat.log.hover();
  await page.mouse.wheel(0, -400);
  await expect(chat.log.getByText("Line 59.")).not.toBeInViewport();
  await page.waitForTimeout(400);
  const line = chat.log.getByText("Line 40.");
  const before = await line.boundingBox();
  gate.resolve();
  await expect(chat.button("Stop")).toBeHidden();

  expect(Math.abs((await line.boundingBox()).y - before.y)).toBeLessThanOrEqual(2);
  await chat.button("New messages").click();
  await expect(chat.log.getByText("A second message.")).toBeInViewport();
});

test("a long thread mounts only the rows in view, and loads older ones on the way up", async ({
  host,
  bot,
  page,
}) => {
  for (let index = 0; index < 40; index++) await host.ask(bot.threadId, `Note ${index}.`);
  const chat = await new ChatPage(page).open(host.url, bot.id);
  await expect(chat.bubbles("bot").last()).toHaveText("You said: Note 39.");
  await expect(chat.bubbles("bot").last()).toBeInViewport();
  expect(await chat.bubbles().count()).toBeLessThan(40);

  await chat.log.hover();
  await expect(async () => {
    await page.mouse.wheel(0, -3000);
    await expect(chat.log.getByText("Note 0.", { exact: true })).toBeInViewport({ timeout: 300 });
  }).toPass();
});

test("what the model was told beside the message shows only in the receipt", async ({
  chat,
  page,
}) => {
  await chat.send("hello");
  await chat.expectAnswer("You said: hello");
  await page.reload();
  await expect(chat.bubbles()).toHaveText(["hello", "You said: hello"]);
  await chat.log.locator("article").last().hover();
  await chat.button("Receipt").click();
  await chat.button("Also given to the model").click();
  const receipt = page.getByRole("dialog", { name: "Receipt" });
  await expect(receipt).toContainText("The time is now");
  await expect(receipt).toContainText("1,200");
});

test("eight open tabs all follow, and all can send @long", async ({ host, bot, context }) => {
  const tabs = [];
  for (let count = 0; count < 8; count++) {
    tabs.push(await new ChatPage(await context.newPage()).open(host.url, bot.id));
  }
  for (const [index, tab] of tabs.entries()) {
    await tab.send(`From tab ${index}`);
    await tab.expectAnswer(`You said: From tab ${index}`);
  }
  for (const tab of tabs) await tab.expectAnswer("You said: From tab 7");
});

test("with no model, the app opens on the way to add one", async ({ ownHost, model, page }) => {
  const host = await (await ownHost({ settings: {} })).start();
  const chat = await new ChatPage(page).open(host.url);
  await chat.button("Add a model").click();
  await page.getByRole("radio", { name: /OpenAI-compatible/ }).check();
  await page.getByLabel("API address").fill(`${model.url}/chat/completions`);
  await page.getByLabel("Model name").fill("local");
  await chat.expectAccessible();

  model.on("Say OK.", ({ headers }) =>
    headers.authorization === "Bearer right"
      ? { text: "OK" }
      : { error: { status: 401, message: "No" } },
  );
  await page.getByLabel("API key").fill("wrong");
  await chat.button("Save and test").click();
  await expect(page.getByText("rejected the API key")).toBeVisible();
  await page.getByLabel("API key").fill("right");
  await chat.button("Save and test").click();
  await expect(page.getByText(/^Connected: local/)).toBeVisible();
  model.on("Say OK.", { text: "OK" });

  await chat.send("First words");
  await chat.expectAnswer("You said: First words");
  expect(JSON.stringify(await host.call("models.catalogue"))).not.toContain("right");
});

test.describe("in Chinese, dark and narrow", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark", viewport: { width: 390, height: 780 } });

  test("one pane shows at a time, and Back works", async ({ ownHost, model, page }) => {
    const host = await (await ownHost({ settings: {} })).start();
    await page.goto(`${host.url}/#crew/chat`);
    await page.getByRole("link", { name: /^总管/ }).click();
    await page.getByRole("button", { name: "添加模型" }).click();
    await page.getByLabel("API 密钥").fill("deepseek-test-key");
    await page.getByRole("button", { name: "保存并测试" }).click();
    await expect(page.getByText(/^连接成功/)).toBeVisible();
    expect(model.requests.at(-1).headers.authorization).toBe("Bearer deepseek-test-key");

    await expect(page.getByRole("link", { name: /^总管/ })).toBeHidden();
    await new ChatPage(page).expectAccessible();
    await page.getByRole("button", { name: "返回聊天列表" }).click();
    await expect(page.getByRole("link", { name: /^总管/ })).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("textbox", { name: "消息输入框" })).toBeVisible();
  });
});

test("a dialog left open in Bot mode does not hold up Work mode", async ({ chat, page }) => {
  await chat.button("Bot settings").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.evaluate(() => (location.hash = ""));
  await chat.button("Bot mode").click();
  await expect(chat.composer).toBeVisible();
});
