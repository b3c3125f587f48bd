import { rm } from "node:fs/promises";
import { basename, dirname } from "node:path";
import type { SessionHeader } from "@deepseek-ai/dsh-session";
import { AgentHost } from "@dsh-crew/services";
import { Effect, Layer } from "effect";
import { followAgents } from "./agentEvents.ts";
import { openAgentSession } from "./agentSession.ts";
import { Families } from "./Families.ts";
import { callHost, type Host, service } from "./host.ts";
import { withholdImages } from "./images.ts";
import { keepBotsOffHostPage } from "./pageEvents.ts";
import { routeRequests } from "./routing.ts";
import { guardTools } from "./toolHooks.ts";

const requiredServices = [
  "agents",
  "agentPresets",
  "llm",
  "permissionPresets",
  "sessions",
  "sessionPersistence",
  "systemPrompt",
  "tools",
] as const;

const withDescendants = (all: ReadonlyArray<SessionHeader>, id: string): Array<SessionHeader> => [
  ...all.filter((header) => header.parentSession === id).flatMap((h) => withDescendants(all, h.id)),
  ...all.filter((header) => header.id === id),
];

/** The host has no way to delete a session, so we remove its folder. */
const removeSession = async (host: Host, id: string): Promise<void> => {
  const persistence = service(host, "sessionPersistence");
  for (const header of withDescendants(await persistence.list(), id)) {
    const log = persistence.locate(header)?.path;
    // Only a folder named after the session is known to hold nothing else.
    if (log && basename(dirname(log)) === header.id) {
      await rm(dirname(log), { recursive: true, force: true });
    }
  }
};

export const agentHostLayer = (host: Host): Layer.Layer<AgentHost> =>
  Layer.effect(
    AgentHost,
    Effect.gen(function* () {
      const families = new Families();
      yield* guardTools(host, families);
      yield* routeRequests(host, families);
      yield* withholdImages(host, families);
      yield* followAgents(host, families);
      yield* keepBotsOffHostPage(host, families);
      return AgentHost.of({
        ready: callHost(() => requiredServices.forEach((name) => service(host, name))),
        open: (spec) => openAgentSession(host, families, spec),
        remove: (id) => callHost(() => removeSession(host, id)),
      });
    }),
  );
