import {
  type Bot,
  clip,
  type Delegation,
  describeResult,
  isDepartment,
  maxConsulted,
} from "@dsh-crew/domain";
import { Effect, Layer, Schema } from "effect";
import { Hooks } from "../registries/Hooks.ts";
import { defineTool, type ToolCaller, Tools } from "../registries/Tools.ts";
import { ChangeLog } from "../store/ChangeLog.ts";
import { type Read, Store } from "../store/Store.ts";
import { Delegations } from "./Delegations.ts";
import { botCalled } from "./roster.ts";
import { outputOf } from "./taskThreads.ts";

const Consultation = Schema.Struct({
  parts: Schema.Array(Schema.Struct({ name: Schema.String, task: Schema.String })).check(
    Schema.isMinLength(1),
    Schema.isMaxLength(maxConsulted),
  ),
});

/** Up to this many are listed with their roles. A larger department gives names alone. */
const describedInFull = 15;

const briefingOn = (specialists: ReadonlyArray<Bot>): string =>
  [
    `You head a department. For a task that needs their skills, pick the 1-${maxConsulted} ` +
      "specialists who fit best, call consult_specialists once with a part for each, then give " +
      "one answer that combines their results and says what failed. Your specialists:",
    ...specialists.map(({ name, role }) =>
      role && specialists.length <= describedInFull ? `- ${name}: ${clip(role, 80)}` : `- ${name}`,
    ),
  ].join("\n");

type Needs = Store | ChangeLog | Delegations | Tools | Hooks;

export const departmentToolLayer: Layer.Layer<never, never, Needs> = Layer.effectDiscard(
  Effect.gen(function* () {
    const store = yield* Store;
    const log = yield* ChangeLog;
    const delegations = yield* Delegations;
    const tools = yield* Tools;
    const hooks = yield* Hooks;

    const specialistsOf = ({ specialistIds = [] }: Bot): Read<Array<Bot>> =>
      Effect.forEach(specialistIds, (id) => store.find("bot", id)).pipe(
        Effect.map((found) => found.filter((bot) => bot !== undefined)),
      );

    const resultOf = Effect.fnUntraced(function* ({ id, botName }: Delegation) {
      const { ending } = yield* log.until(
        Effect.map(store.get("delegation", id), ({ result }) => result),
      );
      return `[${botName}] ${describeResult({ ending, output: yield* outputOf(store, id) })}`;
    });

    /** Nobody would read their results. It does not wait, so that Stop stays quick. */
    const callOff = Effect.fnUntraced(function* (started: ReadonlyArray<Delegation>) {
      for (const { id } of started) {
        const run = yield* store.find("run", id);
        if (run && !run.ending) yield* store.put("run", { ...run, stopRequested: true });
      }
    }, store.write);

    const consult = Effect.fnUntraced(function* (
      { parts }: typeof Consultation.Type,
      { bot: head, turn }: ToolCaller,
    ) {
      const team = { bots: yield* specialistsOf(head), rooms: [] };
      const orders = yield* Effect.forEach(parts, ({ name, task }) =>
        Effect.map(botCalled(team, name), (bot) => ({ bot, task, kind: "consultation" as const })),
      );
      const results = yield* Effect.acquireUseRelease(
        delegations.give(
          turn,
          orders.filter(({ bot }) => !bot.paused),
        ),
        (started) => Effect.forEach(started, resultOf),
        (started) => Effect.ignore(callOff(started), { log: "Warn" }),
      );
      const paused = orders.filter(({ bot }) => bot.paused);
      const absences = paused.map(({ bot }) => `[${bot.name}] Paused, so its part was not done.`);
      return [...results, ...absences].join("\n\n");
    });

    yield* tools.register(
      defineTool({
        name: "consult_specialists",
        description:
          "Have your specialists work in parallel, and get all their results. They cannot see this chat, so put all that each needs in its `task`.",
        input: Consultation,
        access: "harmless",
        offeredTo: ({ bot }) => isDepartment(bot),
        handler: consult,
      }),
    );
    yield* hooks.register({
      name: "department",
      briefing: ({ bot }) =>
        isDepartment(bot) ? Effect.map(specialistsOf(bot), briefingOn) : Effect.undefined,
    });
  }),
);
