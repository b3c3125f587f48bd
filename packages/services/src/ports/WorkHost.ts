import type { CrewError, Tier } from "@dsh-crew/domain";
import { Context, type Effect, type Scope } from "effect";
import type { ToolSpec } from "./AgentHost.ts";

/** The Work session that calls a tool. It comes from the host, never from the model's arguments. */
export interface WorkCaller {
  /** The highest tier that grants no more than the session's own permissions. */
  readonly tier: Tier;
}

export interface WorkTool extends ToolSpec {
  /** Interrupted when the session's turn is cancelled. */
  call(input: unknown, caller: WorkCaller): Effect.Effect<string, CrewError>;
}

/** The conversations in the host's own UI. */
export class WorkHost extends Context.Service<
  WorkHost,
  {
    /** Gives every Work session the tools until the scope closes. No bot or sub-agent gets them. */
    offer(tools: ReadonlyArray<WorkTool>): Effect.Effect<void, never, Scope.Scope>;
  }
>()("dsh-crew/ports/WorkHost") {}
