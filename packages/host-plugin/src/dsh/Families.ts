import type { Agent } from "@deepseek-ai/dsh-agent";
import type { SessionHeader } from "@deepseek-ai/dsh-session";
import type { ActiveTurn } from "./ActiveTurn.ts";
import { RawArguments } from "./RawArguments.ts";

/** A bot's agent in one thread, with the sub-agents that it has started. */
export interface Family {
  readonly sessionId: string;
  turn: ActiveTurn | undefined;
  /** The living sub-agents, at any depth. */
  readonly subAgents: Set<Agent>;
  /** The ids of those that have not reported back yet. */
  readonly unfinished: Set<string>;
  /** Called whenever a sub-agent has reported back. */
  onSubAgentEnd: () => void;
}

export interface Member {
  readonly family: Family;
  readonly isSubAgent: boolean;
  readonly rawArguments: RawArguments;
}

const isCrewSessionId = (id: string | undefined): boolean => id?.startsWith("crew-") ?? false;

/** Whether a session is a bot's, or a bot's sub-agent's, going by its header alone. */
export const isCrewSession = (header: SessionHeader): boolean =>
  isCrewSessionId(header.id) || isCrewSessionId(header.parentSession);

/** Tells which bot a host session works for. Hooks on an agent itself would miss its sub-agents. */
export class Families {
  readonly #members = new Map<string, Member>();

  found(sessionId: string): Family {
    const family: Family = {
      sessionId,
      turn: undefined,
      subAgents: new Set(),
      unfinished: new Set(),
      onSubAgentEnd: () => undefined,
    };
    this.#members.set(sessionId, { family, isSubAgent: false, rawArguments: new RawArguments() });
    return family;
  }

  /** Takes a new agent into its parent's family, if the parent has one. */
  adopt(agent: Agent): void {
    const family = this.memberOf(agent.session.header.parentSession)?.family;
    if (!family) return;
    family.subAgents.add(agent);
    this.#members.set(agent.id, { family, isSubAgent: true, rawArguments: new RawArguments() });
  }

  dissolve(family: Family): void {
    for (const [id, member] of this.#members) {
      if (member.family === family) this.#members.delete(id);
    }
  }

  memberOf(sessionId: string | undefined): Member | undefined {
    return sessionId === undefined ? undefined : this.#members.get(sessionId);
  }
}
