import { Effect } from "effect";
import type { Route } from "../Routes.ts";

export const blobRoutes = Effect.succeed<ReadonlyArray<Route>>([]);
