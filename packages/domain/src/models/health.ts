import type { Problem } from "../chat/Problem.ts";
import type { Assignment } from "./assignment.ts";
import type { Catalogue, ModelCheck } from "./Catalogue.ts";
import { modelKey, type ModelRoute, plainRoute } from "./ModelRoute.ts";

const distinct = (routes: ReadonlyArray<ModelRoute>): Array<ModelRoute> => [
  ...new Map(routes.map((route) => [modelKey(route), plainRoute(route)])).values(),
];

/** The routes that a bot's turns take: its own, or else the host's default. */
export const routesInEffect = (bot: Assignment, catalogue: Catalogue): ReadonlyArray<ModelRoute> =>
  bot.routes.length === 0 && catalogue.defaultRoute ? [catalogue.defaultRoute] : bot.routes;

/** What a health check probes, each model once: those that bots use, and the other ready ones. */
export const modelsToCheck = (
  bots: ReadonlyArray<Assignment>,
  catalogue: Catalogue,
): { readonly inUse: ReadonlyArray<ModelRoute>; readonly unused: ReadonlyArray<ModelRoute> } => {
  const inUse = distinct(bots.flatMap((bot) => routesInEffect(bot, catalogue)));
  const all = distinct([...inUse, ...catalogue.models.filter((model) => model.ready)]);
  return { inUse, unused: all.slice(inUse.length) };
};

const lasting: ReadonlySet<Problem["kind"]> = new Set(["modelGone", "noKey", "auth"]);

/** Waiting or topping up will not bring it back, unlike a rate limit, an outage or empty credit. */
export const isDead = ({ problem }: ModelCheck): boolean =>
  problem !== undefined && lasting.has(problem.kind);

/** The new routes of each bot that has a dead one. */
export const withoutDeadRoutes = (
  bots: ReadonlyArray<Assignment>,
  checks: ReadonlyArray<ModelCheck>,
): ReadonlyArray<Assignment> => {
  const dead = new Set(checks.filter(isDead).map(({ route }) => modelKey(route)));
  return bots.flatMap(({ id, routes }) => {
    const alive = routes.filter((route) => !dead.has(modelKey(route)));
    return alive.length < routes.length ? [{ id, routes: alive }] : [];
  });
};
