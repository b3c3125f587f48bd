import { RpcGroup } from "effect/rpc";

export const RoomsRpc = RpcGroup.make();
