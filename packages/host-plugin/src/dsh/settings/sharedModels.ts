import { type CrewError, Refused } from "@dsh-crew/domain";
import type { CrewPaths, ModelSetting, ModelSettings } from "@dsh-crew/services";
import { Effect, Predicate, Record, Schema } from "effect";
import type { Host } from "../host.ts";
import { builtInAddresses, deepSeek, valueAt } from "../modelSettings.ts";
import { isPlainSetting } from "./plainSettings.ts";
import { openUserSettings, type SettingPath } from "./userSettings.ts";

// Which of DSH's model settings may go to another device.

const providersPath = ["llm-pi-ai", "providers"] as const;
const providerPrefix = "provider/";
const sections = new Map<string, SettingPath>([
  ["deepseek", ["llm-deepseek"]],
  ["default", ["agent-default-model"]],
]);

const pathOf = (name: string): SettingPath | undefined =>
  name.startsWith(providerPrefix)
    ? [...providersPath, name.slice(providerPrefix.length)]
    : sections.get(name);

/** What `npm start` makes of `CREW_MODEL_URL`. */
const launcherProvider = "crew-env";

/** Nothing tells a secret header from a harmless one, so none travels. */
const secretField = /^(headers|authorization|.*(key|secret|password|token))$/i;
const isSecret = (_value: unknown, field: string): boolean => secretField.test(field);

const holdsSecret = (value: unknown): boolean =>
  Predicate.isObjectOrArray(value) &&
  Object.entries(value).some(([field, inner]) => isSecret(inner, field) || holdsSecret(inner));

const thisMachine =
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.+|host\.docker\.internal)$/;

/** An address with a password or a query may hold a key. */
const isPortable = (address: unknown): boolean => {
  if (address === undefined) return true;
  const url = Predicate.isString(address) ? URL.parse(address) : null;
  if (!url?.hostname || thisMachine.test(url.hostname)) return false;
  return url.username + url.password + url.search.replace(/^\?api-version=[\w.-]+$/, "") === "";
};

const isJson = Schema.is(Schema.Json);

const portablePart = (setting: unknown): Schema.Json | undefined => {
  if (!Predicate.isObject(setting) || !isPortable(setting["baseURL"])) return undefined;
  const part = Record.filter(setting, (value, field) => !isSecret(value, field));
  return isJson(part) && !holdsSecret(part) ? part : undefined;
};

const textAt = (setting: unknown, field: string): string | undefined => {
  const value = valueAt(setting, [field]);
  return Predicate.isString(value) ? value : undefined;
};

const keyNameIn = (name: string, setting: unknown): string | undefined =>
  textAt(setting, "apiKeyEnv") ?? (name === "deepseek" ? deepSeek.keyName : undefined);

/** Where its key is sent. It is empty for a vendor whose address only DSH knows. */
const originIn = (name: string, setting: unknown): string => {
  const address =
    textAt(setting, "baseURL") ?? builtInAddresses.get(name.replace(providerPrefix, ""));
  return URL.parse(address ?? "")?.origin ?? "";
};

const awaitsHost = (name: string): Refused =>
  new Refused({
    reason: "syncAwaitsHost",
    text: {
      en: `The model settings of ${name} were not changed, since only a running DSH can check them. Everything else was synced. Start DSH, then sync again.`,
      zh: `${name} 的模型设置需要由运行中的 DSH 检查，因此未作更改，其余内容均已同步。请启动 DSH 后重新同步。`,
    },
  });

export const readModelSettings = Effect.fnUntraced(function* (
  paths: CrewPaths,
  host: Host | undefined,
): Effect.fn.Return<ModelSettings, CrewError> {
  const settings = yield* openUserSettings(paths, host);
  const settingOf = (name: string): unknown => {
    const path = pathOf(name);
    return (path && valueAt(settings.sections, path)) ?? undefined;
  };

  const shared = new Map<string, ModelSetting>();
  const keyNames = new Map<string, string>();
  const share = (name: string, label: string): boolean => {
    const setting = settingOf(name);
    const value = portablePart(setting);
    if (value !== undefined) shared.set(name, { label, value });
    else if (setting !== undefined) return false;
    const keyName = keyNameIn(name, setting);
    if (keyName) keyNames.set(keyName, label);
    return true;
  };

  const listed = valueAt(settings.sections, providersPath);
  const ids = Object.keys(Predicate.isObject(listed) ? listed : {});
  const sharedProviders = ids.filter((id) => {
    const name = providerPrefix + id;
    return id !== launcherProvider && share(name, textAt(settingOf(name), "displayName") ?? id);
  });
  if (share("deepseek", "DeepSeek")) sharedProviders.push(deepSeek.provider);

  const [provider, model] = ["provider", "model"].map((key) => textAt(settingOf("default"), key));
  if (provider && sharedProviders.includes(provider)) share("default", `${provider} / ${model}`);

  const present = new Set([deepSeek.provider, ...ids].map((id) => providerPrefix + id));

  const write: ModelSettings["write"] = Effect.fnUntraced(function* (name, value) {
    if (!host && value !== undefined && !isPlainSetting(name, value)) {
      return yield* awaitsHost(name.replace(providerPrefix, ""));
    }
    const needed = name === "default" && textAt(value, "provider");
    if (needed && !present.has(providerPrefix + needed)) return false;
    const path = pathOf(name);
    const old = settingOf(name);
    const kept = Predicate.isObject(old) ? Record.filter(old, isSecret) : {};
    if (path) yield* settings.set(path, value && Object.assign({}, value, kept));
    if (value !== undefined) present.add(name);
    return true;
  });

  return {
    place: settings.file,
    defaultName: "default",
    shared,
    keyNames,
    absenceOf: (name) => {
      if (!pathOf(name) || settingOf(name) !== undefined) return "local";
      // DSH leaves the map behind, even when its last provider goes. A new file has none.
      return name.startsWith(providerPrefix) && listed !== undefined ? "deleted" : "unset";
    },
    keyRedirectedBy: (name, value) => {
      const keyName = keyNameIn(name, value);
      const origins = ["deepseek", ...ids.map((id) => providerPrefix + id)]
        .filter((user) => keyNameIn(user, settingOf(user)) === keyName)
        .map((user) => originIn(user, settingOf(user)));
      return origins.length > 0 && !origins.includes(originIn(name, value)) ? keyName : undefined;
    },
    write,
  };
});
