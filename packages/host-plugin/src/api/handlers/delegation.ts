import { DelegationRpc } from "@dsh-crew/rpc";

export const delegationHandlers = DelegationRpc.toLayer({});
