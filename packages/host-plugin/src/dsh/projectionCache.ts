import type { Session } from "@deepseek-ai/dsh-session";
import type { Effect, Scope } from "effect";
import { isCrewSession } from "./Families.ts";
import type { Host } from "./host.ts";
import { wrapService } from "./wrap.ts";

/** One file with each session's title, goal and task list, for DSH's sidebar. */
interface ProjectionCache {
  readonly table?: { delete(id: string): Promise<unknown> };
}

const serviceName = "sessionProjectionCache";

type Write = (session: Session) => Promise<void>;

const skippingBots =
  (write: Write): Write =>
  async (session) =>
    isCrewSession(session.header) ? undefined : write(session);

/**
 * DSH rewrites the whole file after every turn, and holds the session until that is done. With a
 * row for each bot in each thread, the writes would fall ever further behind a busy team.
 */
export const keepBotsOutOfProjectionCache = (host: Host): Effect.Effect<void, never, Scope.Scope> =>
  wrapService(host, serviceName, ["write"], skippingBots);

/** Nothing in the host ever deletes a row. */
export const removeProjection = async (host: Host, id: string): Promise<void> => {
  const cache: ProjectionCache | undefined = host.get(serviceName);
  await cache?.table?.delete(id);
};
