import type { Bot, Localized } from "@dsh-crew/domain";
import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { addressOf, navigate } from "../../app/route.ts";
import { useRpc, useRpcMutation } from "../../data/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/language.ts";

const text = {
  delete: { en: "Delete bot", zh: "删除 Bot" },
  title: (name: string): Localized => ({ en: `Delete ${name}?`, zh: `删除“${name}”？` }),
  warning: {
    en: "Its chats and settings are deleted for good. The files that it made stay in:",
    zh: "它的聊天记录和设置将被永久删除。它生成的文件会保留在：",
  },
};

export const DeleteBotButton = ({ bot }: { bot: Bot }): ReactElement => {
  const t = useText();
  const [isAsking, setAsking] = useState(false);
  const folder = useRpc("bots.folder", { id: bot.id });
  const remove = useRpcMutation("bots.remove", {
    onSuccess: () => navigate(addressOf([]), { replace: true }),
  });

  return (
    <>
      <Button icon={Trash2} style={{ marginRight: "auto" }} onClick={() => setAsking(true)}>
        {t(text.delete)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t(text.title(bot.name))}
          confirmLabel={t(text.delete)}
          busy={remove.isPending}
          onConfirm={() => remove.mutate({ id: bot.id })}
          onClose={() => setAsking(false)}
        >
          <p>{t(text.warning)}</p>
          <code>{folder.data?.path}</code>
        </ConfirmDialog>
      )}
    </>
  );
};
