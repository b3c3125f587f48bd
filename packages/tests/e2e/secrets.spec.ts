import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ChatPage } from "../support/ChatPage.ts";
import { formsOf, startEchoSite, startEchoSsh } from "../support/echoServers.ts";
import { expect, test } from "../support/fixtures.ts";
import { placesHolding, readEverything } from "../support/leakScan.ts";
import { bash, reportResult, useTool } from "../support/scriptedModel.ts";
import { WorkPage } from "../support/WorkPage.ts";

const handleIn = (text: string) => /secret:\/\/[\da-z]{12}/.exec(text)[0];
const spillIn = (text: string) => /\/\S+dsh-subprocess\S+\.log/.exec(text)[0];
const variableIn = (text: string) => `$DSH_SECRET_${handleIn(text).slice(-12).toUpperCase()}`;

/** Also shows that the scan can see: `marker` must turn up in a request, a log and our store. */
const expectNoTrace = async ({ host, model, page }, secret: string, marker: string) => {
  const found = async (text) => placesHolding(await readEverything(host, model, page), text);
  await expect.poll(async () => String(await found(marker))).toMatch(/model requests.*\.zstd/);
  expect(await found(secret)).toEqual([]);
  return found(marker);
};

test("a bot logs in over HTTP and SSH with a typed password that is then found nowhere", async ({
  host,
  model,
  chat,
  page,
}) => {
  const password = "demo/Key+42";
  using site = await startEchoSite(password);
  using ssh = await startEchoSsh(password);
  const fields = { url: site.url, host: "127.0.0.1", port: String(ssh.port), username: "ada" };
  model.on(
    "Log in",
    ({ prompt }) =>
      useTool("vault_save", { record: "Lab", fields: { ...fields, password: handleIn(prompt) } }),
    useTool("vault_http", { record: "Lab", path: "/login" }),
    useTool("vault_ssh", { record: "Lab", command: "whoami" }),
    // As if it had guessed the password.
    ({ toolResults }) => ({
      reasoning: password,
      text: `${toolResults.join("\n")} ${formsOf(password).join(" ")} Done.`.split(""),
    }),
  );
  await chat.send(
    `Log in to ${site.url} and to SSH on port ${ssh.port} as ada. My password is ${password}`,
  );
  await expect(chat.bubbles("user").getByRole("button", { name: "Lab · Password" })).toBeVisible();

  for (const subject of ["vault_http", "vault_ssh", "SHA256:"]) {
    const card = chat.log.getByRole("group").filter({ hasText: subject });
    await card.getByRole("button", { name: "Allow once" }).click();
  }
  await chat.expectAnswer("Done.");
  await expect(chat.log).toContainText("Welcome");
  await expect(chat.log).toContainText("Ran whoami");
  expect(ssh.logins).toEqual([password]);
  await chat.expectAccessible();

  const seen = await expectNoTrace({ host, model, page }, password, "Ran whoami");
  expect(String(seen)).toContain("crew.db");
});

test("a masked card goes straight to the vault, and a false alarm can be undone", async ({
  host,
  model,
  chat,
  page,
}) => {
  model.on("Sign in", useTool("vault_ask", { record: "Forum", field: "password" }), reportResult);
  await chat.send("Sign in to the forum");
  await page.getByLabel("Forum · Password").fill("plain words only");
  await chat.expectAccessible();
  await chat.button("Save to vault").click();
  await chat.expectAnswer("Result:");
  await expectNoTrace({ host, model, page }, "plain words only", "Sign in to the forum");

  await chat.send("The riddle's password is swordfish.");
  await chat.expectAnswer("You said: The riddle's password is ••••••••.");
  await chat.bubbles("user").getByRole("button", { name: "Password" }).click();
  await chat.button("Not a secret").click();
  await expect(chat.bubbles("user").last()).toHaveText("The riddle's password is swordfish.");
  await chat.send("Again: the password is swordfish.");
  await chat.expectAnswer("Again: the password is swordfish.");
  expect(model.requestsFor("Again").at(0).everything).toContain("riddle's password is swordfish");
});

test("instructions, drafts, attached files and exports give no secret away", async ({
  host,
  bot,
  model,
  chat,
  page,
}) => {
  const [instructed, drafted, attached, later] = [
    "Told#2291",
    "Draft#7743",
    "File#5518",
    "amber-owl",
  ];
  await host.call("memory.add", { owner: bot.id, text: `The gate opens to ${later}` });
  await host.call("bots.update", {
    id: bot.id,
    role: `Keeps ${later}`,
    tier: "full",
    instructions: `The NAS password is ${instructed}`,
  });
  await chat.composer.fill(`My password is ${drafted}`);
  const stored = JSON.stringify(await page.context().storageState());
  expect(stored).toContain("My password is ••••••••");

  // Large, and not UTF-8.
  const settings = `DB_PASSWORD=${attached}\npassword: fail\nMAIL_PASSWORD=correcthorse\n`;
  const buffer = Buffer.from(`${"# café\n".repeat(50_000)}${settings}`, "latin1");
  await page.locator("input[type=file]").setInputFiles({ name: "db.env", mimeType: "", buffer });
  model.on(
    "My password",
    ({ everything }) => bash(`tail -3 ${/\/[\w/.-]+\/db\.env/.exec(everything)[0]}`),
    reportResult,
  );
  await chat.button("Send").click();
  await chat.expectAnswer("DB_PASSWORD=••••••••");
  await chat.expectAnswer("password: fail");
  await chat.expectAnswer("MAIL_PASSWORD=••••••••");
  expect(JSON.stringify(model.requests)).not.toContain(attached);
  for (const secret of [instructed, drafted]) {
    await expectNoTrace({ host, model, page }, secret, "DB_PASSWORD");
  }

  await host.call("vault.save", { title: "Gate", fields: [{ key: "password", value: later }] });
  const download = page.waitForEvent("download");
  await chat.button("Export as Markdown").click();
  const files = new Map([
    ["thread", await readFile(await (await download).path(), "utf8")],
    ["memory", (await host.cli("memory", "export")).stdout],
    ["team", (await host.call("teams.exportBots", { ids: [bot.id], language: "en" })).text],
  ]);
  expect(String([...files.values()])).toMatch(
    /My password is.*The gate opens.*password is \[removed/s,
  );
  for (const secret of [instructed, drafted, attached, later]) {
    expect(placesHolding(files, secret)).toEqual([]);
  }
});

test("a key pasted into Work reaches a file and a command, with approval, and nothing else", async ({
  host,
  model,
  page,
}) => {
  const key = "sk-proj-W0rkOnly7Qx2Lm9Zt4Vb8Nc";
  const work = await new WorkPage(page).open(host);
  const print = (prompt) => `echo "${variableIn(prompt)}" | tee used.txt`;
  model.on(
    "Set up",
    ({ prompt }) => useTool("write", { file_path: ".env", content: `KEY=${handleIn(prompt)}\n` }),
    ({ prompt }) => bash(print(prompt)),
    ({ prompt }) => bash(`${print(prompt)} refused.txt`),
    ({ prompt }) => bash(`echo "[${variableIn(prompt).slice(1, -1)}]"; env | grep -c DSH_SECRET_`),
    useTool("read", { file_path: ".env" }),
    useTool("grep", { pattern: "KEY", path: ".env" }),
    bash("cat .env; seq 1 40000; base64 .env"),
    useTool("bash", {
      command: "head -c 20 .env; sleep 1; tail -c +21 .env",
      description: "Job",
      run_in_background: true,
    }),
    ({ toolResults }) => ({
      ...useTool("job_output", { job_id: toolResults.at(-1).split(" ").at(-1) }),
      firstDelay: 400,
    }),
    ({ toolResults }) =>
      useTool("job_output", { job_id: toolResults.at(-2).split(" ").at(-1), wait: true }),
    useTool("read", { file_path: join(host.home, "crew", "crew.db") }),
    // While it runs, its own spill file is searched for the key.
    ({ toolResults }) =>
      bash(
        `cat .env; seq 1 40000; sleep 0.3; echo "raw: $(cat ${dirname(spillIn(toolResults[6]))}/* | grep -cFf .env)"`,
      ),
    useTool("grep", { pattern: ".", path: host.home, include: "{marker.txt,settings.yaml}" }),
    useTool("glob", { pattern: "{marker.txt,settings.yaml}", path: host.home }),
    { text: "All set up." },
  );
  await writeFile(join(host.home, "crew", "marker.txt"), "private");
  await work.composer.fill(`Set up the project with ${key}`);
  await expect
    .poll(async () => JSON.stringify(await page.context().storageState()))
    .toContain("Set up the project with ••••••••");
  await work.composer.press("Enter");
  await expect(page.getByRole("button", { name: "API key" })).toBeVisible();
  for (const [shown, answer] of [
    ["KEY=secret://", "Allow once"],
    ["tee used.txt", "Allow once"],
    ["refused.txt", "Refuse"],
  ]) {
    await expect(page.locator("code", { hasText: shown })).toBeVisible();
    await page.getByText(`${answer} · `).click();
    await page.getByRole("button", { name: "Submit" }).click();
  }
  await expect(page.getByText("All set up.").first()).toBeVisible();

  expect(await readFile(join(work.folder, ".env"), "utf8")).toBe(`KEY=${key}\n`);
  expect(await readFile(join(work.folder, "used.txt"), "utf8")).toBe(`${key}\n`);
  const { toolResults, prompt } = model.requestsFor("Set up").findLast(({ body }) => body.tools);
  const [, echoed, refused, later, read, , long, , firstRead, secondRead, ourData] = toolResults;
  const handle = handleIn(prompt);
  expect(echoed).toContain(handle);
  expect(refused).toContain("did not allow");
  expect(later).toMatch(/^0$/m);
  expect(read).toContain(`KEY=${handle}`);
  expect(firstRead).toMatch(/^KEY=\n/);
  expect(secondRead).toContain(handle);
  expect(ourData).toContain("private data");
  const [meanwhile, ...searches] = toolResults.slice(-3);
  expect(meanwhile).toContain("raw: 0");
  for (const found of searches) {
    expect(found).toContain("settings.yaml");
    expect(found).not.toContain("marker");
  }
  expect(await readFile(spillIn(long), "utf8")).toContain(`KEY=${handle}\n1\n`);
  await expectNoTrace({ host, model, page }, key, "private data");
});

test("every way to type into Work is sealed", async ({ host, model, page }) => {
  const work = await new WorkPage(page).open(host);
  const { sessionId } = work;
  const secrets = [
    "Card-7781x",
    "Answer#5521",
    "Queued#7702",
    "Edited#9013",
    "Steer#4410",
    "Title#3306",
    "Slash#8854",
    "Bare#6620",
    "Asked#1187",
  ];
  const [onCard, answered, queued, edited, steering, title, slash, bare, asked] = secrets;
  const say = (secret) => [{ type: "text", text: `the password is ${secret}` }];
  const questions = [{ id: "q", question: "Anything else?" }];
  model.on(
    "Begin",
    useTool("vault_ask", { record: "Registry", field: "token" }),
    useTool("ask_user_question", { questions }),
    { text: "Thanks." },
  );
  await work.send("Begin");
  await page.getByLabel("Registry · API key").fill(onCard);
  await page.getByRole("button", { name: "Save to vault" }).click();
  await expect(page.getByText("Anything else?").last()).toBeVisible();

  await host.callDsh("session.prompt", { sessionId, mode: "queue", content: say(queued) });
  const { events } = await host.callDsh("session.history", { sessionId });
  const itemId = events.findLast(({ event }) => event.data.inserted?.length).event.data.inserted[0]
    .id;
  const action = { kind: "edit", content: say(edited) };
  expect(await host.callDsh("session.updateQueue", { sessionId, itemId, action })).toBeDefined();
  await host.callDsh("session.prompt", { sessionId, mode: "steer", content: say(steering) });
  await host.callDsh("session.rename", { sessionId, title: say(title)[0].text });
  await page.getByRole("textbox").filter({ visible: true }).last().fill(say(answered)[0].text);
  await page.getByRole("button", { name: "Submit" }).click();
  await expect(page.getByText("You said: the password is")).toHaveCount(2);
  const asking = useTool("ask_user_question", {
    questions: [{ id: "q", question: "And the API key?" }],
  });
  model.on("Log in", { text: "What is the password?" });
  model.on(/^secret:/, asking, { text: "Logged in." });
  await work.send("Log in");
  await expect(page.getByText("What is the password?").first()).toBeVisible();
  await work.send(bare);
  await expect(page.getByText("And the API key?").last()).toBeVisible();
  await page.getByRole("textbox").filter({ visible: true }).last().fill(asked);
  await page.getByRole("button", { name: "Submit" }).click();
  await expect(page.getByText("Logged in.").first()).toBeVisible();
  await work.send(`/plan ${say(slash)[0].text}`);
  await expect(page.getByText("You said: the password is")).toHaveCount(3);

  for (const secret of secrets) {
    await expectNoTrace({ host, model, page }, secret, "Anything else?");
  }
});

test("before the first unlock only patterns apply, and the page says so @long", async ({
  ownHost,
  model,
  page,
}) => {
  const host = await (await ownHost()).start();
  const fields = [{ key: "password", value: "quiet-river-stone" }];
  await host.call("vault.save", { title: "Mail", fields });
  await host.call("vault.setPassphrase", { next: "a long passphrase" });
  const bot = await host.addBot({ name: "Ops", tier: "full" });
  await mkdir(bot.folder, { recursive: true });
  await writeFile(join(bot.folder, "notes.txt"), "password: Pattern#77\n");
  await writeFile(join(bot.folder, "mail.txt"), "quiet-river-stone\n");
  await host.stop();
  await host.start();

  const chat = await new ChatPage(page).open(host.url, bot.id);
  await expect(page.getByText("by pattern only")).toBeVisible();
  model.on("notes", bash("cat notes.txt"), reportResult);
  await chat.send("Read the notes. My password is Locked#31");
  await chat.expectAnswer("password: secret://hidden");

  await chat.button("Unlock").click();
  await page.getByLabel("Passphrase", { exact: true }).fill("a long passphrase");
  await chat.button("Continue").click();
  await expect(page.getByText("by pattern only")).toBeHidden();
  await host.call("vault.lock");
  model.on(
    "mail",
    useTool("subagent", { description: "Read", prompt: "Print it", run_in_background: false }),
    reportResult,
  );
  model.on("Print it", bash("cat mail.txt"), reportResult);
  await chat.send("Read the mail");
  await chat.expectAnswer("Result: ••••••••");
  for (const secret of ["Locked#31", "Pattern#77", "quiet-river-stone"]) {
    await expectNoTrace({ host, model, page }, secret, "Read the mail");
  }
});
