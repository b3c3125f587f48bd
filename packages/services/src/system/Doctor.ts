import { type Check, type Report, reportOf } from "@dsh-crew/domain";
import { Context, Effect, Layer, type Scope } from "effect";
import { Paths } from "../Paths.ts";
import { AgentHost } from "../ports/AgentHost.ts";
import { ModelHost } from "../ports/ModelHost.ts";
import { makeRegistry } from "../registries/Registry.ts";
import { inspect } from "../store/inspect.ts";

export class Doctor extends Context.Service<
  Doctor,
  {
    /** Adds a capability's own check. */
    register(check: Effect.Effect<Check>): Effect.Effect<void, never, Scope.Scope>;
    /** Calls no outside service. */
    readonly report: Effect.Effect<Report>;
  }
>()("dsh-crew/system/Doctor") {
  static readonly layer: Layer.Layer<Doctor, never, Paths | AgentHost | ModelHost> = Layer.effect(
    Doctor,
    Effect.suspend(() => make),
  );
}

const make = Effect.gen(function* () {
  const paths = yield* Paths;
  const agents = yield* AgentHost;
  const models = yield* ModelHost;
  const { register, entries } = makeRegistry<Effect.Effect<Check>>();

  yield* register(
    Effect.match(inspect(paths.database, "integrity_check"), {
      onSuccess: ({ version, integrity }) => ({
        name: "store",
        ok: integrity === "ok",
        detail: `${paths.database}: format ${version}, integrity ${integrity}`,
      }),
      onFailure: (failure) => ({ name: "store", ok: false, detail: failure.message }),
    }),
  );
  yield* register(
    Effect.match(agents.ready, {
      onSuccess: () => ({ name: "host", ok: true, detail: "running" }),
      onFailure: ({ detail }) => ({ name: "host", ok: !detail, detail: detail ?? "not running" }),
    }),
  );
  yield* register(
    Effect.match(models.defaultRoute, {
      onSuccess: (route) => ({
        name: "model",
        ok: true,
        detail: route ? `${route.provider}/${route.model}` : "none is set up yet",
      }),
      onFailure: ({ detail }) => ({
        name: "model",
        ok: !detail,
        detail: detail ?? "unknown while the host is not running",
      }),
    }),
  );

  return Doctor.of({
    register,
    report: Effect.map(
      Effect.flatMap(entries, (checks) => Effect.all(checks)),
      reportOf,
    ),
  });
});
