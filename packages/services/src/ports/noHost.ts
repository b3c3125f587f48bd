import { HostUnavailable } from "@dsh-crew/domain";
import { Effect, Layer } from "effect";
import { AgentHost } from "./AgentHost.ts";
import { ModelHost } from "./ModelHost.ts";
import { WorkHost } from "./WorkHost.ts";

const unavailable = Effect.fail(new HostUnavailable({}));

/** The ports of a process with no host: the store works, and whatever needs a model says why not. */
export const layerNoHost: Layer.Layer<AgentHost | ModelHost | WorkHost> = Layer.mergeAll(
  Layer.succeed(WorkHost, { offer: () => Effect.void }),
  Layer.succeed(AgentHost, {
    ready: unavailable,
    open: () => unavailable,
    remove: () => unavailable,
  }),
  Layer.succeed(ModelHost, {
    catalogue: unavailable,
    defaultRoute: unavailable,
    add: () => unavailable,
    complete: () => unavailable,
    probe: () => unavailable,
    accounts: unavailable,
  }),
);
