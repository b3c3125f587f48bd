import { RpcGroup } from "effect/rpc";

export const DelegationRpc = RpcGroup.make();
