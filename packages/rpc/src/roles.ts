import { RpcGroup } from "effect/rpc";

export const RolesRpc = RpcGroup.make();
