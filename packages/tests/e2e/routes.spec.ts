import type { ModelRoute } from "@dsh-crew/domain";
import { expect, test } from "../support/fixtures.ts";
import { bash, reportResult } from "../support/scriptedModel.ts";

const scripted = (model: string, settings = {}) => ({ provider: "scripted", model, ...settings });

/** Asks a bot with these routes, and gives how its turn went. */
const turnOn = async (host, bot, routes, text: string) => {
  await host.call("bots.update", { id: bot.id, routes, tier: "full" });
  const { messages } = await host.ask(bot.threadId, text);
  const { turnId } = messages.findLast((message) => message.turnId);
  const { turn } = await host.call("turns.receipt", { id: turnId });
  const trail = turn.receipt.failedRoutes.map(
    ({ route, problem }) => `${route.model} ${problem.kind}`,
  );
  return { ...turn, trail, said: JSON.stringify(messages) };
};

const unusable: Record<string, [ModelRoute, string]> = {
  "a provider that is gone": [{ provider: "removed", model: "old" }, "modelGone"],
  "a model that is gone": [scripted("retired"), "modelGone"],
  "a missing key": [{ provider: "deepseek-official", model: "deepseek-v4-flash" }, "noKey"],
  "an effort on a model with none": [scripted("main", { reasoningEffort: "high" }), "effort"],
  "an effort that is not offered": [scripted("seeing", { reasoningEffort: "max" }), "effort"],
};

test("a route that the host cannot use falls to the next, or says why it failed", async ({
  host,
  bot,
}) => {
  for (const [name, [route, kind]] of Object.entries(unusable)) {
    const alone = await turnOn(host, bot, [route], `Alone with ${name}`);
    expect(alone.ending, name).toMatchObject({ outcome: "failed", problem: { kind } });
    expect((await host.call("models.check", { route })).problem.kind, name).toBe(kind);
  }
  const routes = Object.values(unusable).map(([route]) => route);
  const turn = await turnOn(host, bot, [...routes, scripted("spare")], "Anyone there?");
  expect(turn.trail).toEqual(
    Object.values(unusable).map(([{ model }, kind]) => `${model} ${kind}`),
  );
  expect(turn.receipt.route).toEqual(scripted("spare"));
  expect(turn.said).toContain("You said: Anyone there?");
});

test("a provider's failure falls to the next route, which has its own settings", async ({
  host,
  bot,
  model,
  chat,
}) => {
  const failures = {
    rateLimit: { error: { status: 429, message: "Slow down, and retry in 401 ms" } },
    auth: { error: { status: 401, message: "Bad key" } },
    quota: { error: { status: 402, message: "This request requires more credits" } },
    modelGone: { error: { status: 404, message: "The model `seeing` does not exist" } },
    provider: { error: { status: 503, message: "Upstream 403: model not found" } },
    network: { text: "Half an ans", after: "cut" },
  };
  const routes = [
    scripted("seeing", { reasoningEffort: "high", temperature: 0.3 }),
    scripted("spare"),
  ];
  for (const [kind, failure] of Object.entries(failures)) {
    const cue = `Fail with ${kind}`;
    model.on(cue, ({ body }) => (body.model === "seeing" ? failure : { text: "Spare here." }));
    const turn = await turnOn(host, bot, routes, cue);
    expect(turn.trail).toEqual([`seeing ${kind}`]);
    expect(turn.said).not.toContain("Half an ans");
    const sent = model
      .requestsFor(cue)
      .map(({ body }) => [body.model, body.reasoning_effort, body.temperature]);
    expect(sent).toEqual([
      ["seeing", "high", 0.3],
      ["spare", undefined, undefined],
    ]);
  }

  await chat.expectAnswer("Spare here.");
  await chat.bubbles("bot").last().hover();
  await chat.button("Receipt").last().click();
  await expect(chat.page.getByText(/seeing.*The connection to the model failed/)).toBeVisible();
});

test("a model without tool support still chats, even after tool calls", async ({
  host,
  bot,
  model,
}) => {
  const usesTools = ({ tools, messages }) =>
    tools !== undefined ||
    messages.some((message) => message.role === "tool" || message.tool_calls);
  const chatOnly = ({ body }) =>
    body.model === "spare" && usesTools(body)
      ? { error: { status: 400, message: "library/spare does not support tools" } }
      : { text: "Plain words." };
  model.on("Run it first", bash("echo $((6 * 7))-marker"), reportResult);
  model.on("Now just chat", chatOnly);
  await turnOn(host, bot, [scripted("main")], "Run it first");

  const turn = await turnOn(host, bot, [scripted("spare")], "Now just chat");
  expect(turn.ending).toEqual({ outcome: "completed" });
  expect(turn.said).toContain("Plain words.");
  const { everything } = model.requestsFor("Now just chat").at(-1);
  expect(everything).toMatch(/Used the tool bash[^]*The tool answered.*\n42-marker/);
  expect(everything).toContain("You have no tools");

  await turnOn(host, bot, [scripted("spare")], "Now just chat again");
  expect(model.requestsFor("Now just chat again")).toHaveLength(1);

  await turnOn(host, bot, [scripted("main")], "Now just chat with tools");
  const { body } = model.requestsFor("Now just chat with tools").at(-1);
  expect(body.messages.some((message) => message.role === "tool")).toBe(true);
});

test("the command line checks the models in use and prints their usage", async ({ host, bot }) => {
  await turnOn(host, bot, [scripted("retired"), scripted("main")], "Count me");
  const check = await host.cli("models", "check");
  expect(check.status).toBe(1);
  expect(check.stdout).toMatch(/^dead\tscripted\/retired\t/m);
  expect((await host.cli("models", "usage")).stdout).toMatch(/^scripted\/main\t[1-9]/m);
  expect((await host.cli("models", "usage", "--days", "0")).status).toBe(2);
});
