import { privateRoomId } from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { addressOf, closeDialog, navigate } from "../../app/route.ts";
import { useRpcMutation } from "../../data/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { CancelButton, Dialog, DialogActions } from "../../ui/Dialog.tsx";
import { Form, FormError } from "../../ui/Form.tsx";
import { useText } from "../../ui/language.ts";
import { type Profile, ProfileFields } from "./ProfileFields.tsx";

const text = {
  title: { en: "New bot", zh: "新建 Bot" },
  create: { en: "Create", zh: "创建" },
};

export const NewBotDialog = (): ReactElement => {
  const t = useText();
  const [profile, setProfile] = useState<Profile>({ name: "", role: "", instructions: "" });
  const create = useRpcMutation("bots.create", {
    showsError: true,
    onSuccess: (bot) => navigate(addressOf(["chat", privateRoomId(bot.id)]), { replace: true }),
  });

  return (
    <Dialog title={t(text.title)} onClose={closeDialog}>
      <Form onSubmit={() => create.mutate(profile)}>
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
