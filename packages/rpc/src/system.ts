import { Report } from "@dsh-crew/domain";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";

export const SystemRpc = RpcGroup.make(defineRpc("system.doctor", { success: Report }));
