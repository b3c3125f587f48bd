import type { CrewError } from "@dsh-crew/domain";
import { Context, type Effect, type FileSystem, type Scope } from "effect";
import type { HttpPlatform, HttpServerRequest, HttpServerResponse } from "effect/http";

/** For what does not fit the RPC, such as a file that the browser loads by its address. */
export interface Route {
  readonly method: "GET" | "POST";
  readonly path: `/api/crew/${string}`;
  readonly handler: Effect.Effect<
    HttpServerResponse.HttpServerResponse,
    CrewError,
    | HttpServerRequest.HttpServerRequest
    | HttpPlatform.HttpPlatform
    | FileSystem.FileSystem
    | Scope.Scope
  >;
}

/** Every such route. All are behind the same guard as the RPC. */
export class Routes extends Context.Service<Routes, ReadonlyArray<Route>>()(
  "dsh-crew/api/Routes",
) {}
