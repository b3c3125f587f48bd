import type { Agent } from "@deepseek-ai/dsh-agent";
import type { LlmCallConfig } from "@deepseek-ai/dsh-llm";
import type { ModelRoute } from "@dsh-crew/domain";
import { AgentEvent } from "@dsh-crew/services";
import { Effect, type Scope } from "effect";
import type { Families } from "./Families.ts";
import { type Host, registerWhileOpen } from "./host.ts";
import { problemOf } from "./problems.ts";

/** On host 0.2 a recorded choice decides the model, and `agent/request` can no longer reroute. */
interface RecordsItsModel {
  readonly model?: { select(route: ModelRoute): unknown };
}

export const selectRoute = async (agent: Agent, route: ModelRoute): Promise<void> => {
  const { temperature: _, ...choice } = route;
  await (agent as RecordsItsModel).model?.select(choice);
};

/** Sends a bot's requests, and its sub-agents', along the turn's route, and on to the next if one fails. */
export const routeRequests = Effect.fnUntraced(function* (
  host: Host,
  families: Families,
): Effect.fn.Return<void, never, Scope.Scope> {
  yield* registerWhileOpen(() =>
    host.on(
      "agent/request",
      async ({ agent }, next) => {
        const config = await next();
        const route = families.memberOf(agent.id)?.family.turn?.route;
        if (!route) return config;
        const { reasoningEffort: _effort, temperature: _temperature, ...rest } = config;
        return { ...rest, ...route } as LlmCallConfig;
      },
      { prepend: true },
    ),
  );

  yield* registerWhileOpen(() =>
    host.on(
      "agent/request-error",
      async ({ agent, failure, signal }, next) => {
        const member = families.memberOf(agent.id);
        const turn = member?.family.turn;
        const problem = problemOf(failure);
        // The host answers a full context by compacting it, and retries the last route by itself.
        if (!turn || member.isSubAgent || problem.kind === "contextFull") return next();
        const route = await turn.run(turn.request.nextRoute(problem), signal);
        if (!route) return next();
        turn.route = route;
        member.rawArguments.reset();
        turn.emit(AgentEvent.Retrying({ problem }));
        await selectRoute(agent, route);
        return { kind: "retry" };
      },
      { prepend: true },
    ),
  );
});
