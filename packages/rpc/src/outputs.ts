import { RpcGroup } from "effect/rpc";

export const OutputsRpc = RpcGroup.make();
