import type { SessionId } from "@deepseek-ai/dsh-session";
import { type Host, service } from "../host.ts";
import { removeLogs, withSubAgents } from "../removeLogs.ts";
import { allHeaders } from "../sessionLog.ts";
import { registryOf, setArchived } from "./archive.ts";

const effectMeta = Symbol.for("cordis.effect");

type Disposer = (() => unknown) & { readonly [effectMeta]?: { readonly label: string } };

export const canCloseAgents = (host: Host): boolean => "_disposables" in host.fiber;

/** DSH drops the handle of each agent that it opens. Its owner's labelled disposer is the other way. */
const closeAgent = async (host: Host, id: SessionId): Promise<void> => {
  const sessions = service(host, "sessions");
  const session = sessions.get(id);
  if (!session) return;
  // Otherwise what is still buffered would write the log anew.
  await sessions.flush(session);
  const dispose = [...host.registry.values()]
    .flatMap(({ fibers }) => [...fibers])
    .flatMap((fiber): Array<Disposer> => [...fiber["_disposables"]])
    .find((one) => one[effectMeta]?.label === `agentLoop.lifecycle(${id})`);
  await dispose?.();
  if (sessions.get(id)) throw new Error("it keeps this session open. Restart DSH and try again");
};

export const removeWorkSession = async (host: Host, id: string): Promise<void> => {
  const ids = new Set(withSubAgents(await allHeaders(host), id).map((header) => header.id));
  for (const one of ids) await closeAgent(host, one);
  // Its id stays in the archive, which is how open pages learn to stop listing it.
  await setArchived(host, id, true);
  await removeLogs(host, id).catch(async (error: unknown) => {
    await setArchived(host, id, false);
    throw error;
  });
  for (const workspace of registryOf(host).list()) {
    if (workspace.sessionIds.includes(id)) await workspace.detachSession(id);
  }
};
