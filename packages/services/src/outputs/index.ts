import { Effect, Layer } from "effect";
import { Hooks } from "../registries/Hooks.ts";
import { whileSwitchedOn } from "../settings/index.ts";
import { makeCollector } from "./collector.ts";
import { OfficePreviews } from "./OfficePreviews.ts";
import { Outputs } from "./Outputs.ts";
import { Tasks } from "./Tasks.ts";

export * from "./OfficePreviews.ts";
export * from "./Outputs.ts";
export * from "./Tasks.ts";

const collecting = Layer.effectDiscard(
  Effect.gen(function* () {
    yield* (yield* Hooks).register({ name: "outputs", afterTurn: yield* makeCollector });
  }),
);

/** Outside the switch: a bot deleted while it is off must leave no records either. */
const cleaningUp = Layer.effectDiscard(
  Effect.gen(function* () {
    yield* (yield* Hooks).register({ name: "outputs", botRemoved: (yield* Outputs).forgetAll });
  }),
);

export const outputsLayer = Layer.merge(whileSwitchedOn("outputs", collecting), cleaningUp).pipe(
  Layer.provideMerge(Layer.mergeAll(Outputs.layer, Tasks.layer, OfficePreviews.layer)),
);
