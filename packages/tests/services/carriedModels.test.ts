import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { wholeAudience } from "@dsh-crew/domain";
import { Connectors, pathsIn, ProviderHost, Providers, VaultLock } from "@dsh-crew/services";
import { expect } from "@effect/vitest";
import { Effect, Redacted } from "effect";
import { vi } from "vitest";
import { parse } from "yaml";
import { modelSettingsOf } from "../../host-plugin/src/dsh/settings/index.ts";
import { arrive, carry, onTwoDevices } from "../support/carriers.ts";

const settings = "settings.yaml";
const credentials = ".credentials.yaml";

const acme = {
  api: "openai-completions",
  baseURL: "https://acme.example/v1",
  apiKeyEnv: "ACME_KEY",
  models: [{ id: "one" }],
};
const setProviders = (device, providers, rest = {}) =>
  device.write(settings, JSON.stringify({ "llm-pi-ai": { providers }, ...rest }));
const providersOf = (device) => parse(device.read(settings))["llm-pi-ai"].providers;

const keyOf = (device, name) =>
  Effect.map(device.get(ProviderHost).key(name), (key) => key && Redacted.value(key));
const setKey = (device, name, key) =>
  device.get(ProviderHost).setKey(name, key && Redacted.make(key));

const commented = `# My settings
ui:
  theme: dark # for the evening
llm-pi-ai:
  providers:
    # On this machine
    ollama:
      baseURL: http://localhost:11434/v1
    acme:
      baseURL: https://acme.example/v1 # the gateway
      apiKeyEnv: ACME_KEY
      api: openai-completions
      timeoutMs: 5 # short
      headers:
        X-Team: mine
      models:
        # The quick one
        - id: one
`.replaceAll("\n", "\r\n");

onTwoDevices("the file is edited in place, after a backup", function* (a, b) {
  b.write(settings, commented);
  yield* carry(b, a);
  expect(providersOf(a)).toEqual({ acme: { ...acme, timeoutMs: 5 } });

  const models = [{ id: "zero" }, { id: "one", maxTokens: 9 }];
  const chosen = { "agent-default-model": { provider: "acme", model: "zero" } };
  setProviders(a, { acme: { ...acme, timeoutMs: 60, models } }, chosen);
  yield* carry(a, b);
  expect(b.read(settings).replaceAll("\r\n", "|")).toBe(
    commented
      .replaceAll("\r\n", "|")
      .replace("5 #", "60 #")
      .replace("# The quick one", "# The quick one|        - id: zero") +
      "          maxTokens: 9|agent-default-model:|  provider: acme|  model: zero|",
  );
  const backups = join(b.data, "backups");
  const copies = readdirSync(backups).map((name) => readFileSync(join(backups, name), "utf8"));
  expect(copies).toEqual([commented]);

  const head = yield* b.head;
  yield* Effect.all([b.capture(), b.deliver()]);
  expect([yield* b.head, readdirSync(backups).length]).toEqual([head, 1]);

  setProviders(a, {});
  yield* carry(a, b);
  expect(Object.keys(providersOf(b))).toEqual(["ollama"]);
});

onTwoDevices("a provider arrives in a file of any shape", function* (a, b) {
  setProviders(a, { acme });
  const shapes = ["", "# Mine\n", "{}", "llm-pi-ai: # Mine\n", "\uFEFFllm-pi-ai: {}\n"];
  for (const content of shapes) {
    b.write(settings, content);
    yield* carry(a, b);
    expect(providersOf(b)).toEqual({ acme });
    expect(b.read(settings).includes("# Mine")).toBe(content.includes("# Mine"));
  }
});

onTwoDevices("with no host, only a provider that DSH is sure to take is written", function* (a, b) {
  const plain = { acme, openai: { apiKeyEnv: "OPENAI_KEY" } };
  setProviders(a, {
    ...plain,
    protocol: { ...acme, api: "carrier-pigeon" },
    twice: { ...acme, models: [{ id: "one" }, { id: "one" }] },
    unknown: { apiKeyEnv: "KEY" },
    tuned: { ...acme, compat: { newSwitch: true } },
  });
  expect((yield* Effect.flip(carry(a, b))).reason).toBe("syncAwaitsHost");
  expect(providersOf(b)).toEqual(plain);
  yield* b.capture();
  expect(yield* b.all("carried")).toEqual(yield* a.all("carried"));
});

onTwoDevices("a default model waits for its provider", function* (a, b) {
  const defaultOn = (device) => parse(device.read(settings))["agent-default-model"];
  const chosen = { "agent-default-model": { provider: "acme", model: "one" } };
  setProviders(b, { ollama: { baseURL: "http://localhost" } });
  setProviders(a, { acme: { ...acme, compat: { newSwitch: true } } }, chosen);
  yield* Effect.flip(carry(a, b));
  expect(defaultOn(b)).toBeUndefined();

  setProviders(a, { acme }, chosen);
  yield* carry(a, b);
  expect(defaultOn(b)).toEqual({ provider: "acme", model: "one" });
});

onTwoDevices("what is secret or local neither leaves nor is replaced", function* (a, b) {
  const addresses = ["http://127.0.0.2:1", "http://[::1]", "http://LOCALHOST", "localhost:80"];
  const withSecrets = ["https://u:marker@x.example", "https://x.example?key=marker"];
  const local = [...addresses, ...withSecrets].map((baseURL) => ({ baseURL, apiKeyEnv: "LOCAL" }));
  const own = {
    ...Object.fromEntries(local.entries()),
    "crew-env": acme,
    nested: { models: [{ id: "m", headers: { A: "marker" } }] },
    acme: { ...acme, apiKey: "marker", headers: { Authorization: "marker" } },
  };
  setProviders(a, own, { "agent-default-model": { provider: "crew-env", model: "one" } });
  yield* setKey(a, "LOCAL", "marker");
  yield* a.capture();
  expect(yield* a.all("carried")).toMatchObject([{ id: "providers:provider/acme", value: acme }]);
  expect(JSON.stringify(yield* a.all("carried"))).not.toContain("marker");

  const before = a.read(settings);
  const chosen = { "agent-default-model": { provider: "acme", model: "one" } };
  setProviders(b, { acme, 0: acme }, chosen);
  yield* carry(b, a);
  expect(a.read(settings)).toBe(before);
});

onTwoDevices("a lost or broken file deletes nothing, and stops nothing else", function* (a, b) {
  setProviders(a, { acme });
  yield* setKey(a, "ACME_KEY", "first");
  yield* carry(a, b);
  const records = yield* b.all("carried");

  b.write(settings, "llm-pi-ai: [marker");
  expect((yield* Effect.flip(b.capture())).message).toMatch(/settings\.yaml.*not valid YAML\)$/);
  yield* setKey(a, "ACME_KEY", "second");
  expect(yield* b.all("carried")).toEqual(records);
  yield* Effect.flip(carry(a, b));
  expect(yield* keyOf(b, "ACME_KEY")).toBe("second");

  rmSync(join(b.home, settings));
  b.write(credentials, "OTHER: kept\n");
  yield* Effect.all([b.capture(), b.deliver()]);
  expect(providersOf(b)).toEqual({ acme });
  expect([yield* keyOf(b, "ACME_KEY"), yield* keyOf(b, "OTHER")]).toEqual(["second", "kept"]);
});

onTwoDevices("an alias keeps an edit from reaching a local provider", function* (a, b) {
  const aliased =
    "llm-pi-ai:\n  providers:\n    acme:\n      models: &all [{id: one}]\n" +
    "      api: openai-completions\n      baseURL: https://acme.example/v1\n" +
    "    mine: {baseURL: 'http://localhost', models: *all}\n";
  b.write(settings, aliased);
  yield* carry(b, a);
  setProviders(a, { acme: { ...acme, models: [{ id: "two" }] } });
  expect((yield* Effect.flip(carry(a, b))).message).toContain("alias");
  expect(b.read(settings)).toBe(aliased);
});

onTwoDevices("a key that stays here is not sent to an address that arrives", function* (a, b) {
  setProviders(a, { acme }, { "llm-deepseek": { baseURL: "https://proxy.example" } });
  yield* setKey(b, "DEEPSEEK_API_KEY", "mine");
  expect((yield* Effect.flip(carry(a, b, ["providers"]))).reason).toBe("syncAddressHeld");
  expect(parse(b.read(settings))).toEqual({ "llm-pi-ai": { providers: { acme } } });

  yield* setKey(b, "DEEPSEEK_API_KEY", undefined);
  yield* b.deliver(["providers"]);
  expect(b.read(settings)).toContain("proxy.example");
});

onTwoDevices("keys travel sealed, and so do their deletions", function* (a, b) {
  setProviders(a, { acme });
  yield* setKey(a, "ACME_KEY", "marker-model");
  yield* setKey(a, "UNRELATED", "marker-unrelated");
  const search = { kind: "search", preset: "anysearch", key: "marker-search" };
  const provider = yield* a.get(Providers).add(search);
  const draft = { name: "x", transport: "stdio", words: ["x"], keys: { KEY: "marker-tool" } };
  yield* a.get(Connectors).add([draft], wholeAudience);
  yield* carry(a, b);

  expect(yield* keyOf(b, "ACME_KEY")).toBe("marker-model");
  expect(Redacted.value((yield* b.get(Providers).withKey(provider)).key)).toBe("marker-search");
  const [connector] = yield* b.get(Connectors).statuses;
  expect(connector.state).toBe("unconfirmed");
  expect(yield* b.get(Connectors).keysOf(connector)).toEqual(draft.keys);
  expect(yield* keyOf(b, "UNRELATED")).toBe(undefined);
  for (const file of [a, b].flatMap(({ database }) => [database, `${database}-wal`])) {
    expect(readFileSync(file).includes("marker")).toBe(false);
  }
  const head = yield* b.head;
  yield* b.capture();
  expect(yield* b.head).toBe(head);

  yield* b.get(Providers).remove(provider.id);
  yield* setKey(b, "ACME_KEY", undefined);
  yield* carry(b, a);
  expect(a.read(credentials).match(/marker-\w+/g)).toEqual(["marker-unrelated", "marker-tool"]);
});

onTwoDevices("a key from the environment neither leaves nor counts as deleted", function* (a, b) {
  yield* setKey(a, "DEEPSEEK_API_KEY", "stored");
  yield* carry(a, b);
  const records = yield* b.all("carried");
  vi.stubEnv("DEEPSEEK_API_KEY", "exported");
  yield* Effect.ensuring(b.capture(), Effect.sync(vi.unstubAllEnvs));
  expect(yield* b.all("carried")).toEqual(records);
});

onTwoDevices("keys wait for a locked vault, and a change meanwhile loses none", function* (a, b) {
  setProviders(a, { acme });
  yield* a.get(VaultLock).setPassphrase("a long passphrase");
  yield* setKey(a, "ACME_KEY", "from a");
  yield* setKey(a, "DEEPSEEK_API_KEY", "from a too");
  yield* carry(a, b);
  expect(yield* keyOf(b, "ACME_KEY")).toBe(undefined);

  yield* setKey(b, "DEEPSEEK_API_KEY", "from b");
  yield* b.capture();
  const [other] = (yield* a.all("carried")).filter(({ name }) => name === "DeepSeek");
  expect(yield* b.all("sync_conflict")).toMatchObject([{ recordId: other.id, other }]);

  yield* b.get(VaultLock).unlock("a long passphrase");
  while (!(yield* keyOf(b, "ACME_KEY"))) yield* Effect.promise(() => sleep(10));
  expect(yield* keyOf(b, "DEEPSEEK_API_KEY")).toBe("from b");
});

onTwoDevices("a change made during a sync is not overwritten", function* (a, b) {
  setProviders(a, { acme });
  yield* carry(a, b);
  setProviders(a, { acme: { ...acme, timeoutMs: 1 } });
  yield* Effect.all([a.capture(), b.capture(), arrive(a, b)]);
  setProviders(b, { acme: { ...acme, timeoutMs: 2 } });
  yield* Effect.all([b.deliver(), b.capture()]);
  expect(providersOf(b).acme.timeoutMs).toBe(2);
  expect(yield* b.all("sync_conflict")).toMatchObject([{ other: { value: { timeoutMs: 1 } } }]);
});

onTwoDevices("a host that keeps its settings in a profile is asked to change them", function* (a) {
  a.write("profiles/web/cordis.patch.yml", "# Mine\n");
  const service = {
    documentPath: join(a.home, "profiles/web/cordis.patch.yml"),
    describe: () => [{ ns: "llm-pi-ai", user: { providers: { acme } } }],
    mutate: vi.fn(() => Promise.resolve()),
  };
  const read = yield* modelSettingsOf(pathsIn(a.home), { get: () => service });
  expect([...read.shared.keys()]).toEqual(["provider/acme"]);
  yield* read.write("provider/acme", undefined);
  expect(service.mutate.mock.calls).toEqual([
    ["llm-pi-ai", [{ op: "unset", path: ["providers", "acme"] }]],
  ]);
  expect(readdirSync(join(a.data, "backups"))).toHaveLength(1);
});

onTwoDevices("settings that have moved into a profile wait for the host", function* (a) {
  rmSync(join(a.home, "settings.yaml"), { force: true });
  a.write("settings.yaml.imported", "");
  expect((yield* Effect.flip(modelSettingsOf(pathsIn(a.home))))._tag).toBe("HostUnavailable");
});
