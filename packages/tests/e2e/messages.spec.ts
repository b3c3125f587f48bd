import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";
import { reportResult, useTool } from "../support/scriptedModel.ts";

const route = (model: string) => ({ provider: "scripted", model });

const textFile = (name: string, text: string) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text),
});

const picture = async ({ page }: ChatPage, name: string, width: number, height: number) => {
  const address = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement("canvas"), size);
      canvas.getContext("2d").fillRect(0, 0, size.width / 2, size.height);
      return canvas.toDataURL("image/png");
    },
    { width, height },
  );
  return { name, mimeType: "image/png", buffer: Buffer.from(address.split(",")[1], "base64") };
};

const attach = async (chat: ChatPage, ...files) => {
  const chooser = chat.page.waitForEvent("filechooser");
  await chat.button("Attach files").click();
  await (await chooser).setFiles(files);
  await expect(chat.button("Send")).toBeEnabled();
};

const messageWith = (chat: ChatPage, author: string, text: string) =>
  chat.log.locator(`article[data-author="${author}"]`).filter({ hasText: text }).first();

const act = async (message, name: string) => {
  await message.hover();
  await message.getByRole("button", { name, exact: true }).click();
};

const ask = async (chat: ChatPage, text: string) => {
  await chat.send(text);
  await chat.expectAnswer(text);
};

const imagesIn = (request) =>
  JSON.stringify(request.body).match(/"type":"image_url"/g)?.length ?? 0;

test("a message is quoted, reacted to, answered again and edited", async ({
  chat,
  model,
  page,
}) => {
  let attempt = 0;
  model.on("Pick a colour", () => ({ text: `Colour number ${++attempt}`, pieceDelay: 150 }));
  await chat.send("Pick a colour");
  await chat.expectAnswer("Colour number 1");
  await expect(page.getByText(/^1\.2K tokens · \d+ tokens\/s · 83% cache hits$/)).toBeVisible();

  await chat.button("Answer again").click();
  await chat.expectAnswer("Colour number 2");
  await expect(chat.bubbles()).toHaveText(["Pick a colour", "Colour number 2"]);
  expect(model.requestsFor("Pick a colour").at(-1).everything).not.toContain("Colour number 1");

  const answer = messageWith(chat, "bot", "Colour number 2");
  await act(answer, "React");
  await chat.button("🎉").click();
  await act(answer, "Reply");
  await chat.composer.fill("Why that one?");
  await page.reload();
  await expect(chat.button("Remove 🎉")).toBeVisible();
  await expect(chat.composer).toHaveValue("Why that one?");
  await chat.composer.press("Enter");
  await chat.expectAnswer("Why that one?");
  expect(model.requestsFor("Why that one?")[0].prompt).toContain("> Colour number 2");
  await chat.log.getByRole("link", { name: /Colour number 2/ }).click();
  await expect(chat.log.locator("[aria-current] [data-bubble]")).toHaveText("Colour number 2");

  await chat.composer.fill("A draft that waits");
  await act(messageWith(chat, "user", "Why that one?"), "Edit and resend");
  await expect(chat.composer).toHaveValue("Why that one?");
  await chat.expectAccessible();
  await ask(chat, "Why not teal?");
  await expect(chat.bubbles("user")).toHaveText(["Pick a colour", "Why not teal?"]);
  expect(model.requestsFor("Why not teal?")[0].everything).not.toContain("Why that one?");
  await expect(chat.composer).toHaveValue("A draft that waits");

  const before = (await chat.composer.boundingBox()).width;
  await page.getByRole("separator", { name: "Width of the conversation" }).hover();
  await page.mouse.down();
  await page.mouse.move(0, 400);
  await page.mouse.up();
  expect(before - (await chat.composer.boundingBox()).width).toBe(300);
});

test("a withdrawn message returns to the composer, and is forgotten for good", async ({
  chat,
  host,
  model,
  page,
}) => {
  await ask(chat, "Remember the heron");
  model.on("Meet at dawn", { text: "Dawn it is", after: "hang" });
  await attach(chat, textFile("map.txt", "north gate"));
  await chat.send("Meet at dawn");
  await expect(chat.bubbles("bot").last()).toHaveText("Dawn it is");

  await act(messageWith(chat, "user", "Meet at dawn"), "Withdraw");
  await page.getByRole("alertdialog").getByRole("button", { name: "Withdraw" }).click();
  await expect(chat.composer).toHaveValue("Meet at dawn");
  await expect(chat.composer).toBeFocused();
  await expect(chat.log.locator("article")).toHaveCount(2);
  await chat.button("Remove map.txt").click();

  await host.stop("SIGKILL");
  await chat.send("Where were we?");
  await expect(page.getByText("DSH cannot be reached").first()).toBeVisible();
  await expect(chat.composer).toHaveValue("Where were we?");

  await host.start();
  await page.reload();
  await chat.composer.press("Enter");
  await chat.expectAnswer("Where were we?");
  const { everything } = model.requestsFor("Where were we?")[0];
  expect(everything).toContain("Remember the heron");
  expect(everything).not.toMatch(/dawn|map\.txt/i);
});

test("a send that fails after a switch of chats comes back", async ({ chat, host, bot, page }) => {
  const other = await host.addBot({ name: "Elsewhere" });
  let cut;
  await page.routeWebSocket(/\/api\/crew\//, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((data) => {
      if (String(data).includes("runs.send")) cut = () => socket.close();
      else server.send(data);
    });
  });
  await page.reload();
  await chat.send("Do not lose this");
  await chat.open(host.url, other.id);
  await expect(chat.composer).toHaveAttribute("placeholder", "Message Elsewhere");
  await cut();
  await expect(page.getByText("DSH cannot be reached").first()).toBeVisible();
  await expect(chat.composer).toHaveValue("");
  await chat.open(host.url, bot.id);
  await expect(chat.composer).toHaveValue("Do not lose this");
});

test("pasted and dropped files show as cards, and the bot can read them", async ({
  chat,
  model,
  page,
}) => {
  await chat.composer.evaluate((field) => {
    const holding = (name, text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name, { type: "text/html" }));
      return transfer;
    };
    const clipboardData = holding("周报: draft?.html", "<script>alert('osprey')</script>");
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    const dataTransfer = holding("dropped.html", "kestrel");
    field.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(chat.button("Remove dropped.html")).toBeVisible();
  await expect(chat.button("Send")).toBeEnabled();
  const pathIn = ({ prompt }) => /: (.+周报_draft_\.html)/.exec(prompt)[1];
  model.on(
    "Read these",
    (request) => useTool("read", { file_path: pathIn(request) }),
    reportResult,
  );
  await chat.send("Read these");
  await chat.expectAnswer("Result:");
  expect(model.requestsFor("Read these")[1].toolResults[0]).toContain("osprey");

  const card = chat.log.getByRole("link", { name: "Download dropped.html" });
  const [download] = await Promise.all([page.waitForEvent("download"), card.click()]);
  expect(download.suggestedFilename()).toBe("dropped.html");
  expect(readFileSync(await download.path(), "utf8")).toBe("kestrel");
});

test("images reach a model that sees, and never break one that does not", async ({
  chat,
  host,
  bot,
  model,
  page,
}) => {
  const useRoutes = (...names) =>
    host.call("bots.update", { id: bot.id, routes: names.map(route) });
  const lastRequest = (cue) => model.requestsFor(cue).at(-1);
  await useRoutes("seeing");
  const small = await picture(chat, "small.png", 40, 30);
  const misnamed = { ...small, name: "misnamed.jpg", mimeType: "image/jpeg" };
  await attach(chat, await picture(chat, "large.png", 4000, 3000), misnamed);
  await ask(chat, "Look at these");
  expect(imagesIn(lastRequest("Look at these"))).toBe(2);

  await chat.log.getByRole("button", { name: "large.png" }).click();
  const shown = page.getByRole("dialog").getByRole("img");
  await expect(shown).toHaveJSProperty("naturalWidth", 2000);
  await chat.expectAccessible();
  await page.keyboard.press("ArrowRight");
  await expect(shown).toHaveAttribute("alt", "misnamed.jpg");
  await page.keyboard.press("Escape");

  writeFileSync(join(bot.folder, "chart.png"), small.buffer);
  model.on("Open the chart", useTool("read_image", { file_path: "chart.png" }));
  // The host passes a tool's image on in a user message of its own.
  model.on("from tool result", { text: "Seen" });
  await chat.send("Open the chart");
  await chat.expectAnswer("Seen");
  expect(imagesIn(lastRequest("from tool result"))).toBe(3);

  await useRoutes("seeing", "main");
  model.on("Fall back", ({ body }) =>
    body.model === "seeing" ? { error: { status: 401, message: "No" } } : { text: "Fell back" },
  );
  await chat.send("Fall back");
  await chat.expectAnswer("Fell back");
  expect(lastRequest("Fall back").everything.match(/An image is left out/g)).toHaveLength(3);

  await useRoutes("main");
  await ask(chat, "Only text now");
  await expect(chat.log.getByText("The model main reads only text")).toHaveCount(1);

  await useRoutes("seeing");
  await ask(chat, "See again");
  expect(imagesIn(lastRequest("See again"))).toBe(3);
});

test("the blob route serves no page as our own origin, and seeks in media", async ({ host }) => {
  const address = `${host.url}/api/crew/blobs`;
  const { hash } = await (await fetch(address, { method: "POST", body: "0123456789" })).json();
  const get = (query, init?) =>
    fetch(`${address}?${new URLSearchParams({ hash, ...query })}`, init);

  for (const type of ["text/html", "image/svg+xml", "audio/x+xml", "video/mp4, text/html"]) {
    const { headers } = await get({ type, name: 'a"\r\nb.html' });
    expect(headers.get("content-type")).toBe("application/octet-stream");
    expect(headers.get("content-disposition")).toBe(
      "attachment; filename*=UTF-8''a%22%0D%0Ab.html",
    );
    expect(headers.get("x-content-type-options")).toBe("nosniff");
  }
  const part = await get({ type: "video/mp4" }, { headers: { range: "bytes=2-4" } });
  expect([part.status, part.headers.get("content-type")]).toEqual([206, "video/mp4"]);
  expect(await part.text()).toBe("234");
  expect((await get({ hash: "../crew.db" })).status).toBe(404);
});
