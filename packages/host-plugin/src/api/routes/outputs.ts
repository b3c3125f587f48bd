import { Effect } from "effect";
import type { Route } from "../Routes.ts";

export const outputRoutes = Effect.succeed<ReadonlyArray<Route>>([]);
