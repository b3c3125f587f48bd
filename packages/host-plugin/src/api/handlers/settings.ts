import { SettingsRpc } from "@dsh-crew/rpc";
import { Effect } from "effect";

export const settingsHandlers = SettingsRpc.toLayer(
  Effect.gen(function* () {
    return SettingsRpc.of({});
  }),
);
