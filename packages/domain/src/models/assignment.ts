import { Schema } from "effect";
import { BotId } from "../ids.ts";
import { limits } from "../limits.ts";
import { isSameModel, ModelRoute } from "./ModelRoute.ts";

/** A bot's routes. A whole `Bot` is one too. */
export const Assignment = Schema.Struct({ id: BotId, routes: Schema.Array(ModelRoute) });
export type Assignment = typeof Assignment.Type;

interface Share {
  readonly model: ModelRoute;
  bots: number;
}

/** Puts `first` in front of the bot's routes, and sees that another working model backs it up. */
const ledBy = (
  first: ModelRoute,
  routes: ReadonlyArray<ModelRoute>,
  working: ReadonlyArray<ModelRoute>,
): ReadonlyArray<ModelRoute> => {
  const own = routes.find((route) => isSameModel(route, first));
  const rest = own ? routes.toSpliced(routes.indexOf(own), 1) : routes;
  const others = working.filter((model) => !isSameModel(model, first));
  const hasBackup = rest.some((route) => others.some((model) => isSameModel(model, route)));
  // Another provider is less likely to fail at the same moment.
  const backup = others.find(({ provider }) => provider !== first.provider) ?? others[0];
  const added = backup && !hasBackup ? [backup] : [];
  return [own ?? first, ...rest, ...added].slice(0, limits.routes.max);
};

/**
 * Gives every bot one of the distinct `working` models as its first route, so that no model leads
 * two more bots than another. As many bots as that allows keep the model they have, and all keep
 * their other routes and settings.
 */
export const spreadModels = (
  bots: ReadonlyArray<Assignment>,
  working: ReadonlyArray<ModelRoute>,
): ReadonlyArray<Assignment> => {
  if (working.length === 0) return [];
  const shares = working.map((model): Share => ({ model, bots: 0 }));
  const evenShare = Math.floor(bots.length / working.length);
  let leftOver = bots.length % working.length;

  const kept = bots.map(({ routes: [current] }) => {
    const share = current && shares.find(({ model }) => isSameModel(model, current));
    if (!share || share.bots >= evenShare + Math.min(leftOver, 1)) return undefined;
    if (share.bots === evenShare) leftOver -= 1;
    share.bots += 1;
    return share;
  });
  const takeSmallest = (): Share => {
    const smallest = shares.reduce((least, share) => (share.bots < least.bots ? share : least));
    smallest.bots += 1;
    return smallest;
  };

  return bots.map(({ id, routes }, index) => ({
    id,
    routes: ledBy((kept[index] ?? takeSmallest()).model, routes, working),
  }));
};
