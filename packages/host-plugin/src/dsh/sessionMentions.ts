import type { Effect, Scope } from "effect";
import { isCrewSession } from "./Families.ts";
import type { Host } from "./host.ts";
import { allHeaders } from "./sessionLog.ts";
import { wrapService } from "./wrap.ts";

type ListCandidates = (
  agent: unknown,
  query?: string,
  limit?: number,
  signal?: AbortSignal,
) => Promise<Array<{ sessionId: string }>>;

const withoutBots =
  (host: Host) =>
  (list: ListCandidates): ListCandidates =>
  async (agent, query, limit = 50, signal) => {
    const hidden = new Set<string>(
      (await allHeaders(host)).filter(isCrewSession).map(({ id }) => id),
    );
    const found = await list(agent, query, limit + hidden.size, signal);
    return found.filter(({ sessionId }) => !hidden.has(sessionId)).slice(0, limit);
  };

/**
 * DSH's `@` menu offers every session, and a bot's would hand its private chat to a Work session.
 * It has no extension point for this, so we wrap its search. A test pins that it still works.
 */
export const keepBotsOutOfMentions = (host: Host): Effect.Effect<void, never, Scope.Scope> =>
  wrapService(host, "sessionReferenceResolver", ["listCandidates"], withoutBots(host));
