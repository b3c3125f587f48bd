import type { Bot, ModelRoute } from "@dsh-crew/domain";
import { useState } from "react";
import { useRpcMutation } from "../../../data/hooks.ts";

type Routes = ReadonlyArray<ModelRoute>;

/** A bot's routes, saved at each change. An edit shows at once, so a quick next one builds on it. */
export const useRoutes = (bot: Bot): [Routes, (routes: Routes) => void] => {
  const [edit, setEdit] = useState<{ readonly over: Routes; readonly routes: Routes }>();
  const update = useRpcMutation("bots.update", { scope: { id: `routes ${bot.id}` } });
  // The edit stands until it is saved and the feed has replaced what it was made over.
  const isAhead = edit && !update.isError && (update.isPending || edit.over === bot.routes);
  const save = (routes: Routes): void => {
    setEdit({ over: bot.routes, routes });
    update.mutate({ id: bot.id, routes });
  };
  return [isAhead ? edit.routes : bot.routes, save];
};
