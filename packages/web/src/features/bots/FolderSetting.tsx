import type { Bot } from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { useRpc, useRpcMutation } from "../../data/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { DialogActions } from "../../ui/Dialog.tsx";
import { Form, FormError, TextField } from "../../ui/Form.tsx";
import { useText } from "../../ui/language.ts";

const text = {
  folder: { en: "Working folder", zh: "工作文件夹" },
  hint: {
    en: "Where it works and saves what it makes. This applies to this computer only.",
    zh: "它在这里工作并保存成果。此设置仅对本机生效。",
  },
  useDefault: { en: "Use the default", zh: "恢复默认" },
  change: { en: "Change folder", zh: "更改文件夹" },
};

export const FolderSetting = ({ bot }: { bot: Bot }): ReactElement => {
  const t = useText();
  const [typed, setTyped] = useState<string>();
  const folder = useRpc("bots.folder", { id: bot.id });
  const choose = useRpcMutation("bots.chooseFolder", {
    showsError: true,
    refreshes: ["bots.folder"],
    onSuccess: () => setTyped(undefined),
  });

  return (
    <Form onSubmit={() => choose.mutate({ id: bot.id, path: typed?.trim() ?? "" })}>
      <TextField
        label={t(text.folder)}
        hint={t(text.hint)}
        spellCheck={false}
        value={typed ?? folder.data?.path ?? ""}
        onChange={setTyped}
      />
      <FormError error={choose.error ?? folder.error} />
      <DialogActions>
        {folder.data?.isDefault === false && (
          <Button onClick={() => choose.mutate({ id: bot.id, path: null })}>
            {t(text.useDefault)}
          </Button>
        )}
        <Button type="submit" disabled={typed === undefined} busy={choose.isPending}>
          {t(text.change)}
        </Button>
      </DialogActions>
    </Form>
  );
};
