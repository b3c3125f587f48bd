import type { AddedTeam } from "@dsh-crew/domain";
import { addressOf, navigate } from "../../app/route.ts";
import { toast } from "../../ui/toasts.ts";

export const openChatOf = ({ roomId }: AddedTeam): void =>
  navigate(addressOf(["chat", roomId]), { replace: true });

/** Says what was added, and leaves the dialog for its chat. */
export const showAdded = (added: AddedTeam): void => {
  const renamed = added.adjustments.filter(({ _tag }) => _tag === "Renamed").length;
  toast({
    en: `Added ${added.name}.${renamed > 0 ? " Names already in use got a number." : ""}`,
    zh: `已添加“${added.name}”。${renamed > 0 ? "重名的已加上序号。" : ""}`,
  });
  openChatOf(added);
};
