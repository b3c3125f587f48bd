import {
  Assignment,
  Balance,
  Catalogue,
  ModelCheck,
  ModelRoute,
  NewModel,
  UsagePeriod,
  UsageReport,
} from "@dsh-crew/domain";
import { Schema } from "effect";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";
import { computedFrom } from "./freshness.ts";

const Assignments = Schema.Array(Assignment);

export const ModelsRpc = RpcGroup.make(
  defineRpc("models.catalogue", { success: Catalogue }),
  defineRpc("models.check", { payload: { route: ModelRoute }, success: ModelCheck }),
  defineRpc("models.add", { payload: { model: NewModel }, success: ModelCheck }),
  /** Gives the routes that those bots had before. */
  defineRpc("models.assign", { payload: { assignments: Assignments }, success: Assignments }),
  defineRpc("models.usage", {
    payload: UsagePeriod.fields,
    success: UsageReport,
    fresh: computedFrom("turn"),
  }),
  defineRpc("models.balances", { success: Schema.Array(Balance) }),
);
