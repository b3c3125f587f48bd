import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";
import { bash } from "../support/scriptedModel.ts";

test("the chief does a task, and the conversation outlives a stop and a crash", async ({
  host,
  model,
  page,
}) => {
  const chat = await new ChatPage(page).open(host.url);
  const [chief] = await host.call("bots.list");
  const note = join((await host.call("bots.folder", { id: chief.id })).path, "note.txt");

  await test.step("chat", async () => {
    await chat.send("The code word is heron.");
    await chat.expectAnswer("You said: The code word is heron.");
  });

  await test.step("approve a real shell command", async () => {
    model.on("Write the note", bash("echo approved > note.txt"), { text: "The note is written." });
    await chat.send("Write the note");
    await expect(chat.log.getByText("echo approved > note.txt")).toBeVisible();
    expect(existsSync(note)).toBe(false);
    await chat.button("Allow once").click();
    await chat.expectAnswer("The note is written.");
    expect(readFileSync(note, "utf8")).toBe("approved\n");
  });

  await test.step("stop a turn", async () => {
    model.on("Tell a story", { text: "Once upon a time", after: "hang" });
    await chat.send("Tell a story");
    await expect(chat.bubbles("bot").last()).toHaveText("Once upon a time");
    await chat.button("Stop").click();
    await expect(chat.log.getByText("Stopped")).toBeVisible();
    await expect(chat.bubbles("bot").last()).toHaveText("Once upon a time");
  });

  await test.step("kill the host in the middle of a turn", async () => {
    model.on("Count to three", { text: "One, two,", after: "hang" });
    await chat.send("Count to three");
    await expect(chat.bubbles("bot").last()).toHaveText("One, two,");
    // Long enough for the partial text to be checkpointed.
    await page.waitForTimeout(1200);
    await host.stop("SIGKILL");
    await expect(page.getByText("Reconnecting to DSH")).toBeVisible();
    await host.start();
    await expect(chat.log.getByText(/^Interrupted/)).toBeVisible();
    await expect(chat.bubbles("bot").last()).toHaveText("One, two,");
  });

  await test.step("retry, and go on with the context", async () => {
    model.on("Count to three", { text: "three." });
    await chat.button("Retry").click();
    await chat.expectAnswer("three.");
    await page.reload();
    await chat.send("What was the code word?");
    await chat.expectAnswer("You said: What was the code word?");

    const { everything, body } = model.requestsFor("What was the code word?").at(-1);
    expect(everything).toContain("The code word is heron.");
    expect(everything.match(/^Count to three$/gm)).toHaveLength(1);
    // The tool call is still there, so the session was resumed and not rebuilt from text.
    expect(body.messages.some((message) => message.role === "tool")).toBe(true);
  });
});
