import { randomUUID } from "node:crypto";
import type {
  JsonValue,
  PostToolDecision,
  PreToolDecision,
  ToolExecution,
  ToolExecutionResult,
} from "@deepseek-ai/dsh-tools";
import type { CrewError } from "@dsh-crew/domain";
import { AgentEvent } from "@dsh-crew/services";
import { Effect, Predicate, Record, type Scope } from "effect";
import type { ActiveTurn } from "./ActiveTurn.ts";
import { type Families, isCrewSession } from "./Families.ts";
import { type Host, registerWhileOpen } from "./host.ts";
import { textOf } from "./messages.ts";
import { describeCall } from "./toolCalls.ts";
import { pictureIn } from "./toolPictures.ts";

const noTurn: PreToolDecision = {
  kind: "deny",
  reason: "The turn has ended, so nothing more may run.",
};

const withheld: PostToolDecision = {
  kind: "block",
  feedback: [{ type: "text", text: "The result could not be checked, so it was withheld." }],
};

/** Rewrites every string in a JSON value. */
const mapStrings = (
  value: JsonValue,
  rewrite: (text: string) => Effect.Effect<string, CrewError>,
): Effect.Effect<JsonValue, CrewError> => {
  if (Predicate.isString(value)) return rewrite(value);
  if (Array.isArray(value)) return Effect.forEach(value, (item) => mapStrings(item, rewrite));
  if (value === null || typeof value !== "object") return Effect.succeed(value);
  return Effect.all(Record.map(value, (item) => mapStrings(item, rewrite)));
};

/**
 * A success is rewritten through its value, from which the host derives both what the model reads
 * and what it logs. Gives `undefined` when nothing changed.
 */
const filterResult = Effect.fnUntraced(function* (
  turn: ActiveTurn,
  result: Readonly<ToolExecutionResult>,
): Effect.fn.Return<PostToolDecision | undefined, CrewError> {
  let changed = false;
  const filter = (text: string): Effect.Effect<string, CrewError> =>
    Effect.map(turn.request.filterResult(text), (filtered) => {
      changed ||= filtered !== text;
      return filtered;
    });
  const decision: PostToolDecision = result.isError
    ? { kind: "accept", content: [{ type: "text", text: yield* filter(textOf(result.content)) }] }
    : { kind: "accept", value: yield* mapStrings(result.value, filter) };
  return changed ? decision : undefined;
});

/**
 * Puts every tool call of a bot or its sub-agents before the turn's handlers. It waits for the
 * user itself, because the host rejects a sub-agent's request to ask. If anything fails, it denies.
 */
export const guardTools = Effect.fnUntraced(function* (
  host: Host,
  families: Families,
): Effect.fn.Return<void, never, Scope.Scope> {
  // Providers' call ids are not unique across agents, so each execution gets one of ours.
  const started = new WeakMap<ToolExecution["token"], { id: string; turn: ActiveTurn }>();

  const authorize = async (
    exec: ToolExecution,
    next: () => Promise<PreToolDecision>,
  ): Promise<PreToolDecision> => {
    const member = families.memberOf(exec.agent?.id);
    if (!member) return exec.agent && isCrewSession(exec.agent.session.header) ? noTurn : next();
    const { turn } = member.family;
    if (!turn) return noTurn;

    const id = randomUUID();
    started.set(exec.token, { id, turn });
    const call = {
      ...describeCall(exec.name, exec.arguments),
      ...(member.rawArguments.isMalformed(exec.callId) && {
        action: { kind: "malformed" as const },
      }),
      id,
      bySubAgent: member.isSubAgent,
    };
    const verdict = await turn
      .run(turn.request.authorize(call), exec.signal)
      .catch(() => undefined);
    if (!verdict) return noTurn;
    return verdict.allowed ? next() : { kind: "deny", reason: verdict.reason };
  };

  const filter = async (
    exec: ToolExecution,
    result: Readonly<ToolExecutionResult>,
    next: () => Promise<PostToolDecision>,
  ): Promise<PostToolDecision> => {
    const turn = started.get(exec.token)?.turn;
    const rewritten = turn && (await turn.run(filterResult(turn, result)).catch(() => withheld));
    return rewritten ?? next();
  };

  yield* registerWhileOpen(() => host.on("tools/pre-execute", authorize, { prepend: true }));
  yield* registerWhileOpen(() => host.on("tools/post-execute", filter, { prepend: true }));
  yield* registerWhileOpen(() =>
    host.on("tools/result", (exec, result) => {
      const call = started.get(exec.token);
      call?.turn.emit(
        AgentEvent.ToolFinished({
          callId: call.id,
          failed: result.isError,
          output: textOf(result.content),
          picture: pictureIn(host, result),
        }),
      );
    }),
  );
});
