import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";

test("the demo says that it is scripted, and its approval is real @long", async ({ page }) => {
  const script = join(import.meta.dirname, "..", "demo", "start.ts");
  const demo = spawn(process.execPath, [script, "--no-open"], {
    env: { ...process.env, LC_ALL: "en_GB" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    for await (const line of createInterface(demo.stdout)) {
      if (!line.startsWith("dsh-crew ready: ")) continue;
      await page.goto(line.split(" ").at(-1));
      break;
    }
    const chat = new ChatPage(page);
    await expect(chat.bubbles("bot").first()).toContainText("scripted demo");
    await chat.button("Allow once").click();
    await chat.expectAnswer("the end of this scene");
    await chat.send("Anything else");
    await expect(chat.log).toContainText("no real model");
  } finally {
    demo.kill();
    await once(demo, "exit");
  }
});
