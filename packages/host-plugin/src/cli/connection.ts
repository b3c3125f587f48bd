import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { clientBoundaryLayer, CrewClient, CrewRpc } from "@dsh-crew/rpc";
import { Paths, pathsIn } from "@dsh-crew/services";
import * as NodeSocket from "@effect/platform-node/NodeSocket";
import { Effect, Layer, Option } from "effect";
import { RpcTest } from "effect/rpc";
import { findRunningHost } from "../api/localSocket.ts";
import { unhostedHandlers } from "../compose.ts";
import { configuredHostHome, defaultHostHome } from "../dsh/home.ts";
import { UsageError } from "./errors.ts";
import { root } from "./root.ts";

const usualHomes = [defaultHostHome, join(homedir(), ".dsh-crew")];

const findHome = Effect.gen(function* () {
  const given = Option.getOrUndefined((yield* root).home) ?? configuredHostHome();
  if (given !== undefined) return given;
  const [only, ...others] = usualHomes.filter((home) => existsSync(pathsIn(home).database));
  if (only !== undefined && others.length === 0) return only;
  const [first, second] = usualHomes;
  const found = only ? `Both ${first} and ${second} hold` : `Neither ${first} nor ${second} holds`;
  return yield* new UsageError({ message: `${found} a crew. Name the home folder with --home.` });
});

/** The same handlers that a host runs, in this process. */
const inProcess = (home: string): Layer.Layer<CrewClient> =>
  Layer.effect(CrewClient, RpcTest.makeClient(CrewRpc)).pipe(
    Layer.provide([unhostedHandlers, clientBoundaryLayer]),
    Layer.provide(Paths.layer(home)),
  );

/** A client of the running host, or of the store itself when no host runs. */
export const connection = Layer.unwrap(
  Effect.gen(function* () {
    const home = yield* findHome;
    const path = yield* Effect.promise(() => findRunningHost(pathsIn(home).data));
    if (path === undefined) return inProcess(home);
    return Layer.provide(CrewClient.layerSocket, Layer.orDie(NodeSocket.layerNet({ path })));
  }),
);
