import type { RpcGroup } from "effect/rpc";
import { BotsRpc } from "./bots.ts";
import { Boundary } from "./Boundary.ts";
import { ChatRpc } from "./chat.ts";
import { ModelsRpc } from "./models.ts";
import { SystemRpc } from "./system.ts";

export const CrewRpc = SystemRpc.merge(BotsRpc, ChatRpc, ModelsRpc).middleware(Boundary);
export type CrewRpcs = RpcGroup.Rpcs<typeof CrewRpc>;

/** Where the host serves the RPC: NDJSON by POST, or over a WebSocket. */
export const rpcPath = "/api/crew/rpc";
