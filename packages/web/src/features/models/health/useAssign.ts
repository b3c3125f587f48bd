import type { Localized } from "@dsh-crew/domain";
import { useRpcMutation } from "../../../data/hooks.ts";
import { toastWithUndo } from "../../../ui/toasts.ts";

/** Changes many bots' routes at once, and offers to undo that. */
export const useAssign = (done: Localized): ReturnType<typeof useRpcMutation<"models.assign">> => {
  const undo = useRpcMutation("models.assign");
  return useRpcMutation("models.assign", {
    onSuccess: (before) => toastWithUndo(done, () => undo.mutate({ assignments: before })),
  });
};
