import { BotId, newId, RunId, TurnId } from "@dsh-crew/domain";
import {
  AgentEvent,
  assignRoutes,
  Balances,
  Bots,
  ModelFailed,
  Models,
  Store,
  UsageReports,
} from "@dsh-crew/services";
import { ScriptedHost, scriptedRoute } from "@dsh-crew/services/testing";
import { expect } from "@effect/vitest";
import { Effect, Fiber, Redacted } from "effect";
import { TestClock } from "effect/testing";
import { goodBalances, startBalanceServer } from "../support/balanceServer.ts";
import { ask, chiefId, chiefThread, script, test } from "../support/services.ts";

const usage = { inputTokens: 10, cachedTokens: 30, outputTokens: 5 };

const turnAt = (time: string | number, changes = {}) => ({
  id: newId(TurnId),
  runId: newId(RunId),
  threadId: chiefThread,
  botId: chiefId,
  startedAt: new Date(time).getTime(),
  receipt: { route: scriptedRoute, usage, failedRoutes: [], notes: [] },
  ending: { outcome: "completed" },
  ...changes,
});

const save = (turns) =>
  Store.use((store) => store.write(Effect.forEach(turns, (turn) => store.put("turn", turn))));

const report = (days: number, timeZone = "UTC") =>
  UsageReports.use((reports) => reports.of({ days, timeZone }));

test("usage counts a turn once, even after its chat is gone", function* () {
  yield* script((turn) => turn.request.onEvent(AgentEvent.Usage({ usage })));
  yield* ask("Hi");
  const store = yield* Store;
  const [turn] = yield* store.select("turn", store.sql``);
  yield* save([turn]);
  yield* store.write(store.remove("turn", turn.id));

  const total = { ...usage, turns: 1 };
  expect(yield* report(1)).toEqual({
    total,
    byDay: [{ date: "1970-01-01", ...total }],
    byBot: [{ botId: chiefId, ...total }],
    byModel: [{ ...scriptedRoute, ...total }],
  });
});

test("usage leaves out turns under way, and those that no model answered", function* () {
  const nothing = { inputTokens: 0, cachedTokens: 0, outputTokens: 0 };
  const { receipt } = turnAt(0);
  yield* save([
    turnAt(0, { ending: undefined }),
    turnAt(0, { ending: { outcome: "failed" }, receipt: { ...receipt, usage: nothing } }),
    turnAt(0, { ending: { outcome: "stopped" } }),
  ]);
  expect((yield* report(1)).total).toEqual({ ...usage, turns: 1 });
});

test("usage goes by the reader's own days", function* () {
  // The test clock stands at the start of 1970, in UTC.
  yield* save(
    ["1969-12-30T15:59Z", "1969-12-31T15:59Z", "1969-12-31T16:00Z"].map((at) => turnAt(at)),
  );
  const turnsByDay = (zone) =>
    Effect.map(report(2, zone), ({ byDay }) => byDay.map(({ date, turns }) => `${date} ${turns}`));

  expect(yield* turnsByDay("Asia/Shanghai")).toEqual(["1969-12-31 1", "1970-01-01 1"]);
  expect(yield* turnsByDay("America/New_York")).toEqual(["1969-12-30 1", "1969-12-31 2"]);
  expect(yield* Effect.flip(report(2, "Mars/Olympus"))).toMatchObject({ field: "timeZone" });
});

test("usage adds up a day of many slices, largest first", function* () {
  const other = newId(BotId);
  yield* save(
    Array.from({ length: 9000 }, (_, index) =>
      turnAt(index >> 3, { botId: index % 3 ? other : chiefId }),
    ),
  );
  const { total, byBot } = yield* report(1);
  expect(total).toMatchObject({ turns: 9000, cachedTokens: 270_000 });
  expect(byBot).toMatchObject([
    { botId: other, turns: 6000 },
    { botId: chiefId, turns: 3000 },
  ]);
});

test("routes are assigned to all the bots or to none, and can be put back", function* () {
  const routesOfChief = Bots.use((bots) => Effect.map(bots.list, ([chief]) => chief.routes));
  const change = { id: chiefId, routes: [scriptedRoute] };

  const failure = yield* Effect.flip(assignRoutes([change, { id: newId(BotId), routes: [] }]));
  expect([failure._tag, yield* routesOfChief]).toEqual(["NotFound", []]);

  const before = yield* assignRoutes([change]);
  expect(yield* routesOfChief).toEqual([scriptedRoute]);
  yield* assignRoutes(before);
  expect(yield* routesOfChief).toEqual([]);
});

test("a check gives the model's problem, and gives up on a silent one", function* () {
  const host = yield* ScriptedHost;
  const check = Models.use((models) => models.check(scriptedRoute));
  host.complete = () => Effect.fail(new ModelFailed({ problem: { kind: "quota" } }));
  expect((yield* check).problem).toEqual({ kind: "quota" });

  host.complete = () => Effect.never;
  const checking = yield* Effect.forkChild(check);
  yield* TestClock.adjust("30 seconds");
  expect((yield* Fiber.join(checking)).problem).toEqual({ kind: "timeout" });
});

const serve = (answers) =>
  Effect.acquireRelease(
    Effect.promise(() => startBalanceServer(answers)),
    (server) => Effect.sync(() => server.close()),
  );

const balancesOf = Effect.fnUntraced(function* (addresses: Record<string, string>) {
  (yield* ScriptedHost).accounts = Object.entries(addresses).map(([provider, baseUrl]) => ({
    provider,
    baseUrl,
    key: Effect.succeed(Redacted.make(`key-of-${provider}`)),
  }));
  return yield* (yield* Balances).list;
});

test("each vendor's balance is read from its own address with its own key", function* () {
  const { url, requests } = yield* serve(goodBalances);
  const balances = yield* balancesOf({
    deepseek: `${url}/v1/`,
    "moonshotai-cn": `${url}/v1`,
    openrouter: `${url}/api/v1`,
    ollama: `${url}/v1`,
  });

  expect(
    balances.map(({ name, amounts }) => [name, ...amounts.map((a) => `${a.value} ${a.currency}`)]),
  ).toEqual([
    ["DeepSeek", "110 CNY", "2.5 USD"],
    ["Moonshot", "49.5 CNY"],
    ["OpenRouter", "17.5 USD"],
  ]);
  expect(requests.map(({ path, authorization }) => `${path} ${authorization}`).toSorted()).toEqual([
    "/api/v1/credits Bearer key-of-openrouter",
    "/user/balance Bearer key-of-deepseek",
    "/v1/users/me/balance Bearer key-of-moonshotai-cn",
  ]);
});

test("an ordinary OpenRouter key shows its own limit or spending", function* () {
  const data = { usage: 3, limit_remaining: 7 };
  const { url } = yield* serve({ "/v1/credits": { status: 403 }, "/v1/key": { body: { data } } });
  const amounts = Effect.map(balancesOf({ openrouter: url }), ([balance]) => balance.amounts);

  expect(yield* amounts).toEqual([{ of: "keyLimit", currency: "USD", value: 7 }]);
  data.limit_remaining = null;
  expect(yield* amounts).toEqual([{ of: "keySpending", currency: "USD", value: 3 }]);
});

test("a balance that cannot be read says why, and no redirect is followed", function* () {
  const elsewhere = yield* serve(goodBalances);
  const { url } = yield* serve({
    "/redirect/user/balance": {
      status: 307,
      headers: { location: `${elsewhere.url}/user/balance` },
    },
    "/auth/user/balance": { status: 401, body: { error: { message: "Bad key-of-deepseek" } } },
    "/busy/user/balance": { status: 429 },
    "/unsupported/user/balance": { body: "<html>" },
  });

  for (const failure of ["redirect", "auth", "busy", "unsupported"]) {
    expect(yield* balancesOf({ deepseek: `${url}/${failure}` })).toEqual([
      { provider: "deepseek", name: "DeepSeek", amounts: [], failure },
    ]);
  }
  expect(elsewhere.requests).toEqual([]);
});
