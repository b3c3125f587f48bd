import { RoomsRpc } from "@dsh-crew/rpc";

export const roomsHandlers = RoomsRpc.toLayer({});
