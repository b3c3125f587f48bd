import type { CredentialRef } from "@deepseek-ai/dsh-credentials";
import type { WebSearchResult } from "@deepseek-ai/dsh-web";
import type { WebQuery, WebResults } from "@dsh-crew/domain";
import { type CrewPaths, Paths, ProviderHost } from "@dsh-crew/services";
import { Effect, FiberSet, Layer, Redacted } from "effect";
import { callHost, type Host, service } from "./host.ts";
import { modelSettingsOf } from "./settings/index.ts";
import { abortedAsInHost } from "./toHostTool.ts";
import { wrapService } from "./wrap.ts";

type SearchFirst = (query: WebQuery, signal?: AbortSignal) => Promise<WebResults | undefined>;

/** DSH tells the model "No results found." only when there is no `content`. */
const toHostResult = ({ provider, sources }: WebResults): WebSearchResult => ({
  content: sources.length > 0 ? `Results from ${provider}.` : `${provider} found no results.`,
  sources,
  truncated: false,
});

/**
 * DSH picks one search provider, in its configuration, and that one cannot hand a search back.
 * Being picked there would replace the user's choice, and break search whenever we are not running.
 * So we stand in front of `web.search`, and pass on untouched whatever we do not answer.
 */
const searchingFirst =
  (searchFirst: SearchFirst) =>
  (search: Host["web"]["search"]): Host["web"]["search"] =>
  async (request, signal) => {
    const results = await abortedAsInHost(searchFirst(request, signal), signal);
    return results ? toHostResult(results) : search(request, signal);
  };

const makeProviderHost = (host: Host, paths: CrewPaths): ProviderHost["Service"] =>
  ProviderHost.of({
    key: (name) =>
      callHost(async () => {
        const found = await service(host, "credentials").resolve(name as CredentialRef);
        return found && Redacted.make(found.value);
      }),
    setKey: (name, key) =>
      callHost(() => {
        const credentials = service(host, "credentials");
        const reference = name as CredentialRef;
        return key ? credentials.set(reference, Redacted.value(key)) : credentials.unset(reference);
      }),
    isKeyFromEnvironment: (name) =>
      callHost(async () => {
        const { source } = await service(host, "credentials").describe(name as CredentialRef);
        return source?.endsWith("env") ?? false;
      }),
    modelSettings: modelSettingsOf(paths, host),
    search: (query) =>
      callHost(async (signal) => {
        const { sources } = await service(host, "web").search(query, signal);
        return sources
          .filter(({ url }) => /^https?:\/\//i.test(url))
          .map((source) => ({ ...source, title: source.title ?? source.url }));
      }),
    serveSearch: Effect.fnUntraced(function* (search) {
      const run = yield* FiberSet.makeRuntimePromise();
      const searchFirst: SearchFirst = (query, signal) => run(search(query), { signal });
      yield* wrapService(host, "web", ["search"], searchingFirst(searchFirst));
    }),
  });

export const providerHostLayer = (host: Host): Layer.Layer<ProviderHost, never, Paths> =>
  Layer.effect(
    ProviderHost,
    Paths.useSync((paths) => makeProviderHost(host, paths)),
  );
