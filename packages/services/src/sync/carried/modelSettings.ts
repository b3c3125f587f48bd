import { type Carried, type CrewError, Refused, type SyncTopic } from "@dsh-crew/domain";
import { Effect, Predicate } from "effect";
import { ProviderHost } from "../../ports/ProviderHost.ts";
import type { Store } from "../../store/Store.ts";
import { type Direction, mirror, shortDigest, type Standing } from "./mirror.ts";

/** The order of a map's keys is each file's own. */
const sortKeys = (_key: string, value: unknown): unknown =>
  Predicate.isObject(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const addressHeld = (provider: string): Refused =>
  new Refused({
    reason: "syncAddressHeld",
    text: {
      en: `${provider} has another address on another device. It was not changed here, since this device's API key would be sent there. To agree, enter the same address in DSH's model settings, or remove the key.`,
      zh: `${provider} 在另一台设备上使用了不同的地址。为避免把本机的 API 密钥发往该地址，这里未作更改。如需保持一致，请在 DSH 的模型设置中填入相同的地址，或删除该密钥。`,
    },
  });

/** The host's own model providers and its default model. */
export const carryModelSettings = Effect.fnUntraced(function* (
  direction: Direction,
  topics: ReadonlyArray<SyncTopic>,
): Effect.fn.Return<void, CrewError, Store | ProviderHost> {
  const host = yield* ProviderHost;
  const settings = yield* host.modelSettings;
  if (!settings) return;

  const standingOf = (name: string): Standing => {
    const setting = settings.shared.get(name);
    if (!setting) return settings.absenceOf(name);
    const { label, value } = setting;
    return {
      digest: shortDigest(JSON.stringify(value, sortKeys)),
      content: Effect.succeed({ name: label, value }),
    };
  };

  // A key that stays on this device was entered for the address that it has here.
  const write = Effect.fnUntraced(function* (name: string, record: Carried | undefined) {
    const keyName = settings.keyRedirectedBy(name, record?.value);
    if (record && keyName && (yield* host.key(keyName))) {
      const isSynced = topics.includes("keys") && !(yield* host.isKeyFromEnvironment(keyName));
      if (!isSynced) return yield* addressHeld(record.name);
    }
    return yield* settings.write(name, record?.value);
  });

  yield* mirror(direction, {
    topic: "providers",
    id: settings.place,
    names: settings.shared.keys(),
    last: settings.defaultName,
    standingOf: (name) => Effect.sync(() => standingOf(name)),
    write,
  });
});
