import { Catalogue, ModelCheck, ModelRoute, NewModel } from "@dsh-crew/domain";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";

export const ModelsRpc = RpcGroup.make(
  defineRpc("models.catalogue", { success: Catalogue }),
  defineRpc("models.check", { payload: { route: ModelRoute }, success: ModelCheck }),
  defineRpc("models.add", { payload: { model: NewModel }, success: ModelCheck }),
);
