import { RolesRpc } from "@dsh-crew/rpc";

export const rolesHandlers = RolesRpc.toLayer({});
