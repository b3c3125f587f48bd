import { SettingsRpc } from "@dsh-crew/rpc";
import { Settings } from "@dsh-crew/services";
import { Effect } from "effect";

export const settingsHandlers = SettingsRpc.toLayer(
  Effect.gen(function* () {
    const settings = yield* Settings;
    return SettingsRpc.of({
      "settings.list": () => settings.list,
      "settings.set": ({ key, value }) => settings.set(key, value),
    });
  }),
);
