import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ChatPage } from "../support/ChatPage.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  deepSeekResults,
  imageResults,
  searchResults,
  startProviderServer,
} from "../support/providerServer.ts";
import { reportResult, useTool } from "../support/scriptedModel.ts";
import { WorkPage } from "../support/WorkPage.ts";

const searching = [useTool("web_search", { queries: ["rain"] }), reportResult];
const painter = { kind: "image", preset: "custom", name: "Studio", model: "painter" };

test.afterEach(async ({ host }) => {
  for (const { id } of await host.call("providers.list")) {
    await host.call("providers.remove", { id });
  }
});

test("providers are added and ordered in the UI, and a bot's search passes the exhausted one", async ({
  chat,
  page,
  host,
  bot,
  model,
}) => {
  using exhausted = await startProviderServer({
    status: 432,
    body: { detail: { error: "upstream-words" } },
  });
  using working = await startProviderServer(searchResults("Rain tomorrow"));
  await page.goto(`${host.url}/#crew/settings/providers`);
  for (const [preset, server] of [
    ["SearXNG", working],
    ["Tavily", exhausted],
  ]) {
    await chat.button("Add a search provider").click();
    await page.getByLabel("Provider", { exact: true }).selectOption(preset);
    await page.getByLabel("API address").fill(server.url);
    await page.getByLabel("API key").fill("typed-key");
    await chat.button("Save").click();
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  const rows = page.getByRole("region", { name: "Web search" }).getByRole("listitem");
  await chat.button("Move Tavily").hover();
  await page.mouse.down();
  const { x, y } = await chat.button("Move SearXNG").boundingBox();
  await page.mouse.move(x, y, { steps: 8 });
  await page.mouse.up();
  await expect.poll(async () => (await host.call("providers.list"))[0].name).toBe("Tavily");

  model.on("weather", ...searching);
  await host.ask(bot.threadId, "weather");
  const [result] = model.requestsFor("weather").findLast(({ step }) => step === 1).toolResults;
  expect(result).toMatch(/Results from SearXNG\.[^]*Rain tomorrow/);
  await expect(rows.first()).toContainText(/Cooling down until .*quota is used up/);
  await chat.expectAccessible();
  expect((await page.content()) + host.log).not.toMatch(/typed-key|upstream-words/);

  exhausted.reply = searchResults("Back");
  await rows.first().getByRole("button", { name: "Test" }).click();
  await expect(rows.first()).toContainText("Ready");
  await rows.first().getByRole("button", { name: "Remove" }).click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Remove" }).click();
  await expect(rows).toHaveCount(1);
  expect(
    readFileSync(join(host.home, ".credentials.yaml"), "utf8").match(/typed-key/g),
  ).toHaveLength(1);
});

test("placeholders turn into images, in a Bot chat after approval and in Work", async ({
  chat,
  page,
  host,
  bot,
  model,
}) => {
  let painted = Promise.withResolvers();
  using studio = await startProviderServer((request) =>
    painted.promise.then(() => imageResults(request)),
  );
  await host.call("providers.add", { ...painter, url: studio.url });
  model.on("foxes", useTool("generate_image", { prompt: "A fox", shape: "wide", count: 2 }), {
    text: "Drawn.",
  });
  const expectToTurnIntoImages = async () => {
    const placeholders = page.locator("[data-placeholder]:visible");
    await expect(placeholders).toHaveCount(2);
    const { width, height } = await placeholders.first().boundingBox();
    expect(width / height).toBeCloseTo(1.5, 1);
    painted.resolve();
    const images = page.locator("figure img:visible");
    await expect(images).toHaveCount(2);
    await expect(images.last()).toHaveJSProperty("naturalWidth", 48);
    await expect(placeholders).toHaveCount(0);
  };

  await chat.send("Two foxes");
  await expect(chat.button("Allow once")).toBeVisible();
  expect(studio.requests).toEqual([]);
  await chat.button("Allow once").click();
  await expectToTurnIntoImages();
  await chat.expectAnswer("Drawn.");
  await chat.expectAccessible();
  await expect
    .poll(() => host.call("outputs.counts", { botId: bot.id }))
    .toEqual([{ kind: "image", count: 2 }]);

  painted = Promise.withResolvers();
  const work = await new WorkPage(page).open(host);
  await work.send("More foxes");
  await expectToTurnIntoImages();
  await expect(page.getByText("Drawn.").last()).toBeVisible();
  const [result] = model.requestsFor("More foxes").findLast(({ step }) => step === 1).toolResults;
  expect(result.split("\n")[1]).toContain(join(work.folder, "outputs", "image-"));
  expect(result.length).toBeLessThan(500);
});

test("DSH's own search stays until there is a provider, and cool-downs and cut jobs outlast a restart @long", async ({
  ownHost,
  model,
  page,
}) => {
  test.slow();
  using own = await startProviderServer(deepSeekResults("From the host"));
  using exhausted = await startProviderServer({ status: 402 });
  using working = await startProviderServer(searchResults("From ours"));
  using studio = await startProviderServer({ hang: true });
  const host = await ownHost();
  const patch = [{ id: "web-search-deepseek", config: { baseURL: own.url, apiKey: "own-key" } }];
  writeFileSync(join(host.home, "cordis.patch.yml"), JSON.stringify(patch));
  await host.start();
  const bot = await host.addBot({ name: "Scout", tier: "full" });
  model.on("weather", ...searching);
  const botFinds = async () => {
    await host.ask(bot.threadId, "weather");
    return model.requestsFor("weather").findLast(({ step }) => step === 1).toolResults[0];
  };
  const web = async () => JSON.parse((await host.cli("web", "rain", "--json")).stdout);

  expect(await botFinds()).toMatch(/^Sources:\n- \[From the host\]/);
  expect((await web()).provider).toBe("DSH");
  await host.call("providers.add", { kind: "search", preset: "anysearch", url: exhausted.url });
  expect(await botFinds()).toContain("AnySearch: its quota is used up");
  await host.call("settings.set", { key: "capability.providers", value: false });
  expect(await botFinds()).toContain("From the host");
  await host.call("settings.set", { key: "capability.providers", value: true });

  await host.call("providers.add", { ...painter, url: studio.url });
  model.on("fox", useTool("generate_image", { prompt: "A fox" }));
  await host.call("runs.send", { threadId: bot.threadId, text: "A fox" });
  await studio.asked();
  await host.stop("SIGKILL");

  const credentials = join(host.home, ".credentials.yaml");
  writeFileSync(credentials, "# Mine\nOTHER_KEY: kept\n", { mode: 0o600 });
  const adding = ["providers", "add", "search", "tavily", "--url", working.url, "--key-stdin"];
  expect(await host.cliWithInput("piped-key\n", ...adding)).toMatchObject({ status: 0 });
  expect(readFileSync(credentials, "utf8")).toMatch(
    /^# Mine\nOTHER_KEY: kept\nCREW_\w+: piped-key\n$/,
  );
  expect(statSync(credentials).mode & 0o077).toBe(0);
  expect(await web()).toMatchObject({ provider: "Tavily", sources: [{ title: "From ours" }] });

  await host.start();
  await new ChatPage(page).open(host.url, bot.id);
  await expect(page.getByText("DSH was closed before it finished")).toBeVisible();
  expect(await botFinds()).toContain("Results from Tavily");
  expect(working.requests.at(-1).headers.authorization).toBe("Bearer piped-key");
  expect(exhausted.requests).toHaveLength(1);
});

/** A plugin of someone else's, with a search provider. */
const otherSearchPlugin = `
export const inject = ["web"];
const search = async () => ({ sources: [{ url: "https://example.com/theirs" }], truncated: false });
export const apply = ({ web }) => web.registerSearchProvider({ id: "theirs", available: () => true, search });
`;

test("Work keeps the search that the user chose, also when the plugin cannot start @long", async ({
  ownHost,
  model,
  page,
}) => {
  test.slow();
  using working = await startProviderServer(searchResults("From ours"));
  using studio = await startProviderServer({ hang: true });
  const host = await ownHost();
  const plugin = join(host.home, "theirs.mjs");
  writeFileSync(plugin, otherSearchPlugin);
  const patch = [
    { id: "web-search-deepseek", disabled: true },
    { id: "web", config: { searchProvider: "theirs" } },
    { insert: [{ id: "theirs", name: pathToFileURL(plugin).href }] },
  ];
  writeFileSync(join(host.home, "cordis.patch.yml"), JSON.stringify(patch));
  const work = await new WorkPage(page).open(await host.start());
  model.on("weather", ...searching);
  const workFinds = async (prompt: string) => {
    const content = [{ type: "text", text: prompt }];
    await host.callDsh("session.prompt", { sessionId: work.sessionId, mode: "queue", content });
    const results = () => model.requestsFor(prompt).flatMap(({ toolResults }) => toolResults);
    await expect.poll(results).not.toEqual([]);
    return results()[0];
  };

  expect(await workFinds("weather one")).toContain("example.com/theirs");
  await host.call("providers.add", { kind: "search", preset: "searxng", url: working.url });
  expect(await workFinds("weather two")).toContain("From ours");

  await host.call("providers.add", { ...painter, url: studio.url });
  model.on("fox", useTool("generate_image", { prompt: "A fox" }));
  await work.send("A fox");
  await studio.asked();
  await host.stop("SIGKILL");
  await host.start();
  await page.reload();
  await expect(page.getByText("It was cut off before it finished")).toBeVisible();

  await host.stop();
  writeFileSync(join(host.home, "crew", "crew.db"), "not a database".repeat(1000));
  await host.start();
  expect(await workFinds("weather three")).toContain("example.com/theirs");
  expect(host.log).toContain("dsh-crew could not start");
});
