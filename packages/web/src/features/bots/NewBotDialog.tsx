import { drawnAvatar, privateRoomId } from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { addressOf, closeDialog, navigate } from "../../app/route.ts";
import { useRpc, useRpcMutation } from "../../data/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { CancelButton, Dialog, DialogActions } from "../../ui/Dialog.tsx";
import { Form, FormError } from "../../ui/Form.tsx";
import { useLanguage, useText } from "../../ui/language.ts";
import { type Profile, ProfileFields } from "./ProfileFields.tsx";
import { botWords } from "./words.ts";

const text = {
  create: { en: "Create", zh: "创建" },
};

export const NewBotDialog = (): ReactElement => {
  const t = useText();
  const language = useLanguage();
  const teamSize = useRpc("bots.list", {}).data?.length ?? 0;
  const [profile, setProfile] = useState<Profile>({
    name: "",
    role: "",
    instructions: "",
    avatar: drawnAvatar(teamSize),
  });
  const create = useRpcMutation("bots.create", {
    showsError: true,
    onSuccess: (bot) => navigate(addressOf(["chat", privateRoomId(bot.id)]), { replace: true }),
  });

  return (
    <Dialog title={t(botWords.newBot)} onClose={closeDialog}>
      <Form onSubmit={() => create.mutate({ ...profile, introduce: language })}>
        <ProfileFields
          profile={profile}
          onChange={(changes) => setProfile({ ...profile, ...changes })}
        />
        <FormError error={create.error} />
        <DialogActions>
          <CancelButton />
          <Button type="submit" variant="primary" busy={create.isPending}>
            {t(text.create)}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
};
