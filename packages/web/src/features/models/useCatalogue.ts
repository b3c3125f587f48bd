import type { Catalogue } from "@dsh-crew/domain";
import type { UseQueryResult } from "@tanstack/react-query";
import type { RpcFailure } from "../../data/client.ts";
import { useRpc } from "../../data/hooks.ts";

/** Models also change in DSH's own settings, unseen by the feed, so until one is ready we poll. */
export const useCatalogue = (): UseQueryResult<Catalogue, RpcFailure> =>
  useRpc(
    "models.catalogue",
    {},
    { staleTime: 5000, refetchInterval: ({ state }) => (state.data?.defaultRoute ? false : 3000) },
  );
