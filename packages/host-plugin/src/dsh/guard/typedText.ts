import type { Agent } from "@deepseek-ai/dsh-agent";
import type { UserMessage } from "@deepseek-ai/dsh-session";
import type { Guard } from "@dsh-crew/services";
import { Effect, FiberSet, Predicate, Result, type Scope, Semaphore } from "effect";
import { type Host, registerWhileOpen, service } from "../host.ts";
import { textOf } from "../messages.ts";
import { isWorkSession } from "../workSessions.ts";
import { lastSaidTo } from "./lastSaid.ts";
import { mapStrings, mapWords } from "./strings.ts";
import { type Method, wrap, wrapService } from "../wrap.ts";

// DSH logs what the user types before any extension point sees it, so the methods that take it in
// are wrapped. Tests on the real host pin each of them.

/** By service, the paths of its methods. Each may take its time, so sealing is on disk first. */
const entrances = {
  apiProxy: [
    "sessions.prompt",
    "sessions.updateQueue",
    "sessions.rename",
    "subagents.prompt",
    "goals.create",
    "goals.edit",
    "respond",
  ],
  // Slash commands, goals and feedback.
  typertGateway: ["invoke"],
};

/** Where those methods' requests hold typed text. */
const typedKeys = new Set(["text", "title", "custom", "line", "objective", "note"]);

const notSent = (why: string): string =>
  `Not sent, since a secret in it could not be sealed. ${why}`;

const sealAtEntrances = Effect.fnUntraced(function* (host: Host, guard: Guard) {
  const run = yield* FiberSet.makeRuntimePromise();
  // Keeps messages in the order in which they were sent.
  const inTurn = (yield* Semaphore.make(1)).withPermits(1);

  const sealRequest = Effect.fnUntraced(function* (request: unknown) {
    const sealed = new Map<string, string>();
    mapStrings(request, (text, key) => {
      if (typedKeys.has(key)) sealed.set(text, text);
      return text;
    });
    const lastSaid = lastSaidTo(host, request);
    for (const text of sealed.keys()) sealed.set(text, yield* guard.seal(text, lastSaid));
    return mapStrings(request, (text, key) =>
      typedKeys.has(key) ? (sealed.get(text) ?? text) : text,
    );
  });

  const sealing =
    (original: Method): Method =>
    async (request, ...rest) => {
      const sealed = await run(Effect.result(inTurn(sealRequest(request))));
      if (Result.isSuccess(sealed)) return original(sealed.success, ...rest);
      const message = notSent(sealed.failure.message);
      if (!Predicate.hasProperty(request, "payload")) throw new Error(message);
      const error = { code: "internal", message, details: {} };
      return { rpcId: (request as { rpcId?: unknown }).rpcId, result: { ok: false, error } };
    };

  for (const [name, paths] of Object.entries(entrances)) {
    yield* wrapService(host, name, paths, sealing);
  }
});

/** Every message passes through an inbox, however it came. Nothing can be awaited there. */
const checkAtInboxes = Effect.fnUntraced(function* (host: Host, guard: Guard) {
  const unwrappers = new Map<Agent, () => void>();

  const check = (agent: Agent, message: UserMessage): UserMessage => {
    const isTyped = message.source.kind === "user" && isWorkSession(agent.session);
    if (isTyped && !guard.isSealed(textOf(message.content))) {
      throw new Error("Not sent: a secret in it is being put in the vault. Send it again.");
    }
    return mapWords(message, guard.lastMasking().mask);
  };

  const watch = (agent: Agent): void => {
    const checking =
      (splice: Method): Method =>
      (target, start, count, messages) =>
        splice(
          target,
          start,
          count,
          (messages as Array<UserMessage>).map((message) => check(agent, message)),
        );
    if (!unwrappers.has(agent)) unwrappers.set(agent, wrap(agent, "inbox.splice", checking));
  };

  yield* Effect.addFinalizer(() => Effect.sync(() => unwrappers.forEach((unwrap) => unwrap())));
  yield* registerWhileOpen(() => host.on("agent/created", ({ agent }) => watch(agent)));
  yield* registerWhileOpen(() =>
    host.on("agent/disposed", ({ agent }) => void unwrappers.delete(agent)),
  );
  service(host, "agents").list().forEach(watch);
});

export const sealTypedText = (host: Host, guard: Guard): Effect.Effect<void, never, Scope.Scope> =>
  Effect.andThen(sealAtEntrances(host, guard), checkAtInboxes(host, guard));
