import { RpcGroup } from "effect/rpc";

export const SettingsRpc = RpcGroup.make();
