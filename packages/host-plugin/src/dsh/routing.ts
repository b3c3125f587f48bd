import type { Agent } from "@deepseek-ai/dsh-agent";
import type { LlmCallConfig, LlmFailure } from "@deepseek-ai/dsh-llm";
import type { ModelRoute, Problem } from "@dsh-crew/domain";
import { AgentEvent } from "@dsh-crew/services";
import { Effect, Predicate, type Scope } from "effect";
import type { ActiveTurn } from "./ActiveTurn.ts";
import type { Families } from "./Families.ts";
import { type Host, registerWhileOpen, service } from "./host.ts";
import { problemOf } from "./problems.ts";
import { chatWithoutTools } from "./withoutTools.ts";

/** On host 0.2 a recorded choice decides the model, and `agent/request` can no longer reroute. */
interface RecordsItsModel {
  readonly model?: { select(route: ModelRoute): unknown };
}

export const selectRoute = async (agent: Agent, route: ModelRoute): Promise<void> => {
  const { temperature: _, ...choice } = route;
  await (agent as RecordsItsModel).model?.select(choice);
};

/** Moves the turn on to its next route, if it has one. */
const fallThrough = async (
  agent: Agent,
  turn: ActiveTurn,
  problem: Problem,
  signal: AbortSignal,
): Promise<boolean> => {
  const route = await turn.run(turn.request.nextRoute(problem), signal);
  if (!route) return false;
  turn.route = route;
  turn.emit(AgentEvent.Retrying({ problem }));
  await selectRoute(agent, route);
  return true;
};

/** Why the host would refuse to send anything along this route, if it would. */
const objectionTo = async (host: Host, route: ModelRoute): Promise<Problem | undefined> => {
  try {
    await service(host, "llm").resolveCallConfig(route as LlmCallConfig);
    return undefined;
  } catch (error) {
    // Anything else is not about the route, and is left for the request itself to meet.
    return Predicate.hasProperty(error, "failure")
      ? problemOf(error.failure as LlmFailure)
      : undefined;
  }
};

/** An unknown model or effort ends the host's turn with no `agent/request-error`, so we look first. */
const skipRefusedRoutes = async (
  host: Host,
  agent: Agent,
  turn: ActiveTurn,
  signal: AbortSignal,
): Promise<void> => {
  const problem = await objectionTo(host, turn.route);
  if (problem && (await fallThrough(agent, turn, problem, signal))) {
    await skipRefusedRoutes(host, agent, turn, signal);
  }
};

/** Sends a bot's requests, and its sub-agents', along the turn's route, and on to the next if one fails. */
export const routeRequests = Effect.fnUntraced(function* (
  host: Host,
  families: Families,
): Effect.fn.Return<void, never, Scope.Scope> {
  yield* chatWithoutTools(host, families);

  yield* registerWhileOpen(() =>
    host.on(
      "agent/request",
      async ({ agent, signal }, next) => {
        const config = await next();
        const member = families.memberOf(agent.id);
        const turn = member?.family.turn;
        if (!turn) return config;
        if (!member.isSubAgent) await skipRefusedRoutes(host, agent, turn, signal);
        const { reasoningEffort: _effort, temperature: _temperature, ...rest } = config;
        return { ...rest, ...turn.route } as LlmCallConfig;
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
        if (!(await fallThrough(agent, turn, problem, signal))) return next();
        member.rawArguments.reset();
        return { kind: "retry" };
      },
      { prepend: true },
    ),
  );
});
