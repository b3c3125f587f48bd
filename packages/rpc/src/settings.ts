import { Setting } from "@dsh-crew/domain";
import { Schema } from "effect";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";
import { listOf } from "./freshness.ts";

export const SettingsRpc = RpcGroup.make(
  defineRpc("settings.list", { success: Schema.Array(Setting), fresh: listOf("setting") }),
  defineRpc("settings.set", { payload: { key: Schema.NonEmptyString, value: Schema.Json } }),
);
