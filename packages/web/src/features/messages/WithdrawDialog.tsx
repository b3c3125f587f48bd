import { MessageId } from "@dsh-crew/domain";
import type { ReactElement } from "react";
import { closeDialog } from "../../app/route.ts";
import { useRpcMutation } from "../../data/hooks.ts";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/language.ts";
import { focusComposer } from "../chat/composer/composerBus.ts";
import { takeBack } from "../chat/composer/draftActions.ts";

const text = {
  title: { en: "Withdraw this message?", zh: "撤回这条消息？" },
  withdraw: { en: "Withdraw", zh: "撤回" },
  effect: {
    en: "It goes back to the composer. Its answers are deleted for good, and the bot no longer sees any of it.",
    zh: "消息会退回输入框，相关回答将被永久删除，Bot 之后也不会再看到这些内容。",
  },
  limits: {
    en: "Work under way in this thread stops. What the bot has already done, such as changing files, is not undone.",
    zh: "这个对话中正在进行的工作会停止。Bot 已经做过的事（如修改文件）不会还原。",
  },
};

export const WithdrawDialog = ({ params }: { params: URLSearchParams }): ReactElement => {
  const t = useText();
  const withdraw = useRpcMutation("messages.withdraw", {
    onSuccess: ({ message, removedIds }) => takeBack(message, removedIds),
  });
  const finish = (): void => {
    // The dialog holds the focus until the new address has closed it.
    addEventListener("hashchange", () => setTimeout(focusComposer), { once: true });
    closeDialog();
  };

  return (
    <ConfirmDialog
      title={t(text.title)}
      confirmLabel={t(text.withdraw)}
      busy={withdraw.isPending}
      onConfirm={() =>
        withdraw.mutate({ id: MessageId.make(params.get("id") ?? "") }, { onSuccess: finish })
      }
      onClose={closeDialog}
    >
      <p>{t(text.effect)}</p>
      <p>{t(text.limits)}</p>
    </ConfirmDialog>
  );
};
