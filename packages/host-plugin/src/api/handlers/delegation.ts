import { DelegationRpc } from "@dsh-crew/rpc";
import { Delegations } from "@dsh-crew/services";

export const delegationHandlers = DelegationRpc.toLayer(
  Delegations.useSync((delegations) =>
    DelegationRpc.of({
      "delegations.underWay": () => delegations.underWay,
      "delegations.ofTurn": ({ turnId }) => delegations.ofTurn(turnId),
    }),
  ),
);
