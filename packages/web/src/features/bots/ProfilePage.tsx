import { avatarOf, type Bot } from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { useRpcMutation } from "../../data/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { DialogActions } from "../../ui/Dialog.tsx";
import { Form, FormError } from "../../ui/Form.tsx";
import { useText } from "../../ui/language.ts";
import { toast } from "../../ui/toasts.ts";
import { type Profile, ProfileFields } from "./ProfileFields.tsx";
import { useBotName } from "./useBots.ts";

const text = {
  save: { en: "Save", zh: "保存" },
  saved: { en: "Saved.", zh: "已保存。" },
};

export const ProfilePage = ({ bot }: { bot: Bot }): ReactElement => {
  const t = useText();
  const nameOf = useBotName();
  // Only what was edited is sent, so a change made in another tab meanwhile is not undone.
  const [edits, setEdits] = useState<Partial<Profile>>({});
  const update = useRpcMutation("bots.update", {
    showsError: true,
    onSuccess: () => {
      setEdits({});
      toast(text.saved);
    },
  });

  return (
    <Form onSubmit={() => update.mutate({ id: bot.id, ...edits })}>
      <ProfileFields
        profile={{ ...bot, name: nameOf(bot), avatar: avatarOf(bot), ...edits }}
        onChange={(changes) => setEdits({ ...edits, ...changes })}
      />
      <FormError error={update.error} />
      <DialogActions>
        <Button
          type="submit"
          variant="primary"
          busy={update.isPending}
          disabled={Object.keys(edits).length === 0}
        >
          {t(text.save)}
        </Button>
      </DialogActions>
    </Form>
  );
};
