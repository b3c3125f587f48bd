import { Bot, BotChanges, BotId, NewBot } from "@dsh-crew/domain";
import { Schema } from "effect";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";
import { listOf } from "./freshness.ts";

const BotFolder = Schema.Struct({ path: Schema.String, isDefault: Schema.Boolean });

export const BotsRpc = RpcGroup.make(
  defineRpc("bots.list", { success: Schema.Array(Bot), fresh: listOf("bot") }),
  defineRpc("bots.create", { payload: NewBot.fields, success: Bot }),
  defineRpc("bots.update", { payload: { id: BotId, ...BotChanges.fields }, success: Bot }),
  defineRpc("bots.remove", { payload: { id: BotId }, success: Bot }),
  defineRpc("bots.folder", { payload: { id: BotId }, success: BotFolder }),
  defineRpc("bots.chooseFolder", {
    payload: { id: BotId, path: Schema.NullOr(Schema.String) },
    success: BotFolder,
  }),
);
