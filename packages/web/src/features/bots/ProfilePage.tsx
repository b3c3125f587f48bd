import { avatarOf, type Bot } from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { useRpcMutation } from "../../data/hooks.ts";
import { EditForm } from "../../ui/EditForm.tsx";
import { toast } from "../../ui/toasts.ts";
import { type Profile, ProfileFields } from "./ProfileFields.tsx";
import { useBotName } from "./useBots.ts";

const text = {
  saved: { en: "Saved.", zh: "已保存。" },
};

export const ProfilePage = ({ bot }: { bot: Bot }): ReactElement => {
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
    <EditForm edits={edits} saving={update} onSave={() => update.mutate({ id: bot.id, ...edits })}>
      <ProfileFields
        profile={{ ...bot, name: nameOf(bot), avatar: avatarOf(bot), ...edits }}
        onChange={(changes) => setEdits({ ...edits, ...changes })}
      />
    </EditForm>
  );
};
