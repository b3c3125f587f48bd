import {
  calendarDay,
  isDead,
  limits,
  modelKey,
  modelsToCheck,
  parseTemperature,
  refusesTools,
  saysModelIsGone,
  spreadModels,
  withoutDeadRoutes,
} from "@dsh-crew/domain";
import { DateTime } from "effect";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";

const route = (name: string) => ({ provider: name[0], model: name });
const known = ["a1", "a2", "a3", "b1", "b2", "c1"].map(route);

const anyRoute = fc
  .tuple(fc.constantFrom(...known), fc.constantFrom({}, { temperature: 0.5 }))
  .map(([model, settings]) => ({ ...model, ...settings }));
const anyBots = fc
  .array(fc.array(anyRoute, { maxLength: limits.routes.max }), { maxLength: 20 })
  .map((lists) => lists.map((routes, index) => ({ id: `bot-${index}`, routes })));
const anyWorking = fc.shuffledSubarray(known, { minLength: 1 });

const forAnyTeam = (check) =>
  fc.assert(
    fc.property(
      anyBots,
      anyWorking,
      (bots, working) => void check(bots, working, spreadModels(bots, working)),
    ),
  );

const ledBy = (bots, model) => bots.filter(({ routes }) => routes[0]?.model === model.model).length;

describe("auto-assign", () => {
  test("gives every bot a working model, evenly", () =>
    forAnyTeam((bots, working, plan) => {
      const loads = working.map((model) => ledBy(plan, model));
      expect(plan.map(({ id }) => id)).toEqual(bots.map(({ id }) => id));
      expect(loads.reduce((a, b) => a + b)).toBe(bots.length);
      expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(1);
    }));

  test("moves no more bots than evenness needs", () =>
    forAnyTeam((bots, working, plan) => {
      const share = Math.floor(bots.length / working.length);
      const loads = working.map((model) => ledBy(bots, model));
      const mostKept =
        loads.reduce((sum, load) => sum + Math.min(load, share), 0) +
        Math.min(bots.length % working.length, loads.filter((load) => load > share).length);
      const kept = plan.filter(({ routes }, index) => routes[0] === bots[index].routes[0]);
      expect(kept).toHaveLength(mostKept);
    }));

  test("keeps every route with its settings and adds a backup, while there is room", () =>
    forAnyTeam((bots, working, plan) => {
      for (const [index, { routes }] of plan.entries()) {
        expect(routes.length).toBeLessThanOrEqual(limits.routes.max);
        if (routes.length === limits.routes.max) continue;
        expect(routes).toEqual(expect.arrayContaining(bots[index].routes));
        const used = working.filter((model) => routes.some((own) => own.model === model.model));
        expect(used.length).toBeGreaterThanOrEqual(Math.min(2, working.length));
      }
    }));

  test("changes nothing the second time", () =>
    forAnyTeam((_, working, plan) => expect(spreadModels(plan, working)).toEqual(plan)));

  test("takes the backup from another provider, and does nothing without a model", () => {
    const bots = [{ id: "bot", routes: [] }];
    expect(spreadModels(bots, known)[0].routes).toEqual([route("a1"), route("b1")]);
    expect(spreadModels(bots, [])).toEqual([]);
  });
});

describe("the health check", () => {
  test("probes each model in use or ready exactly once", () =>
    fc.assert(
      fc.property(anyBots, anyWorking, (bots, ready) => {
        const models = known.map((model) => ({ ...model, ready: ready.includes(model) }));
        const { inUse, unused } = modelsToCheck(bots, { models, defaultRoute: ready[0] });
        const wanted = new Set([...bots.flatMap(({ routes }) => routes), ...ready].map(modelKey));
        expect([...inUse, ...unused].map(modelKey).toSorted()).toEqual([...wanted].toSorted());
      }),
    ));

  test.each(["rateLimit", "network", "timeout", "provider", "quota", "host"])(
    "does not take %s for dead",
    (kind) => expect(isDead({ problem: { kind } })).toBe(false),
  );

  test("removes dead routes alone", () => {
    const [gone, limited, fine] = known;
    const checks = [
      { route: gone, problem: { kind: "modelGone" } },
      { route: limited, problem: { kind: "rateLimit" } },
      { route: fine },
    ];
    const bots = [
      { id: "one", routes: [{ ...gone, temperature: 1 }, limited, fine] },
      { id: "two", routes: [limited] },
    ];
    expect(withoutDeadRoutes(bots, checks)).toEqual([{ id: "one", routes: [limited, fine] }]);
  });
});

describe("providers' refusals", () => {
  const noTools = [
    '400 {"message":"registry.ollama.ai/library/gemma:2b does not support tools"}',
    '404 No endpoints found that support tool use. Try disabling "bash".',
    "tools is not supported in this model. For a list of supported models, refer to the guide.",
    "Tool calling is not supported for model: mistralai/Mistral-Small-24B-Instruct-2501",
    "`tool calling` is not supported with this model",
    "The model does not support tool use or function calling but tools have been specified",
    "Unable to submit request because the model does not support function calling.",
    "gemma:2b does not support tools.",
    "Function calling is not enabled for models/gemma-3-27b-it",
    String.raw`400 \"auto\" tool choice requires --enable-auto-tool-choice and --tool-call-parser`,
    "500 tools param requires --jinja flag",
    "Unrecognized request argument supplied: tools (request id: 1)",
    "该模型不支持工具调用",
  ];
  const noModel = [
    "404 The model `gpt-9` does not exist or you do not have access to it.",
    '404 model "qwen9" not found, try pulling it first',
    "Model Not Exist",
    "400 acme/old is not a valid model ID",
    "404 No endpoints found for acme/old.",
  ];
  const neither = [
    "400 Invalid schema for function 'bash': 'oneOf' is not supported",
    "400 Unsupported parameter: tools[0].function.strict",
    "400 Unsupported parameter: tools.0.strict",
    "400 parallel_tool_calls is not supported",
    "400 This model does not support parallel tool calls",
    "400 This model does not support image input",
    "404 page not found",
    "429 Rate limit reached",
  ];

  test.each([...noTools, ...noModel, ...neither])("%s", (message) => {
    expect(refusesTools(message)).toBe(noTools.includes(message));
    expect(saysModelIsGone(message)).toBe(noModel.includes(message));
  });
});

test("a temperature reads the same however it is typed", () => {
  for (const typed of ["0.7", " .7 ", "0,7", "0。7", "０．７"]) {
    expect(parseTemperature(typed)).toEqual({ temperature: 0.7 });
  }
  expect(parseTemperature(" ")).toEqual({});
  for (const typed of ["2.1", "-1", "0x1", "1.2.3", ".", "warm"]) {
    expect(parseTemperature(typed)).toBeUndefined();
  }
});

test("a calendar day starts at its first moment in the zone, whatever the clocks do", () => {
  const zones = [
    "Asia/Shanghai",
    "Asia/Kathmandu",
    "America/New_York",
    "America/Santiago",
    "America/Havana",
  ];
  for (const timeZone of zones) {
    const dateAt = new Intl.DateTimeFormat("sv", { timeZone }).format;
    const now = DateTime.makeZonedUnsafe("2026-12-31T20:00:00Z", { timeZone });
    expect(calendarDay(now, 0).date).toBe(dateAt(DateTime.toEpochMillis(now)));
    for (let offset = -365; offset <= 1; offset++) {
      const { date, start } = calendarDay(now, offset);
      expect([dateAt(start), dateAt(start - 1) < date]).toEqual([date, true]);
    }
  }
});
