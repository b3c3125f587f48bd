import { randomUUID } from "node:crypto";
import type { GenerateOptions } from "@deepseek-ai/dsh-llm";
import type { CatalogueModel, ModelRoute } from "@dsh-crew/domain";
import { type Completion, ModelFailed, ModelHost } from "@dsh-crew/services";
import { Effect, Layer } from "effect";
import { callHost, type Host, service } from "./host.ts";
import { toHostMessage } from "./messages.ts";
import { addModel, hasKey } from "./modelSettings.ts";
import { problemOf } from "./problems.ts";

const listModels = async (host: Host): Promise<Array<CatalogueModel>> => {
  const llm = service(host, "llm");
  const byProvider = llm.listProviders().map(async ({ id: provider, name: providerName }) => {
    const ready = await hasKey(host, provider);
    const models = await llm.listModels(provider);
    return models.map(({ id, name }) => ({ provider, providerName, model: id, name, ready }));
  });
  return (await Promise.all(byProvider)).flat();
};

/** The host's default model or, if that one has no key, the first model that has. */
const findDefaultRoute = async (host: Host): Promise<ModelRoute | undefined> => {
  const chosen = service(host, "agentDefaultModel").currentSelection();
  const providers = service(host, "llm").listProviders();
  if (providers.some(({ id }) => id === chosen.provider) && (await hasKey(host, chosen.provider))) {
    const { provider, model, reasoningEffort } = chosen;
    return { provider, model, ...(reasoningEffort && { reasoningEffort }) };
  }
  const ready = (await listModels(host)).find((model) => model.ready);
  return ready && { provider: ready.provider, model: ready.model };
};

const complete = async (
  host: Host,
  { route, system, prompt, maxTokens }: Completion,
  signal: AbortSignal,
): Promise<string | ModelFailed> => {
  const messages = [toHostMessage({ id: randomUUID(), from: "user", text: prompt })];
  const options = { ...route, system, messages, maxTokens, signal } as GenerateOptions;
  let text = "";
  for await (const chunk of service(host, "llm").stream(options)) {
    if (chunk.type === "text-delta") text += chunk.text;
    if (chunk.type === "finish" && "failure" in chunk.reason) {
      return new ModelFailed({ problem: problemOf(chunk.reason.failure) });
    }
  }
  return text;
};

export const modelHostLayer = (host: Host): Layer.Layer<ModelHost> =>
  Layer.succeed(ModelHost, {
    catalogue: callHost(async () => {
      const defaultRoute = await findDefaultRoute(host);
      return { models: await listModels(host), ...(defaultRoute && { defaultRoute }) };
    }),
    defaultRoute: callHost(() => findDefaultRoute(host)),
    add: (model) => callHost(() => addModel(host, model)),
    complete: (request) =>
      callHost((signal) => complete(host, request, signal)).pipe(
        Effect.flatMap((result) => (typeof result === "string" ? Effect.succeed(result) : result)),
      ),
  });
