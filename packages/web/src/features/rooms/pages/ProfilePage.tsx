import { drawnAvatar, type GroupRoom, type RoomChanges } from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { useRpcMutation } from "../../../data/hooks.ts";
import { Button } from "../../../ui/Button.tsx";
import { EditForm } from "../../../ui/EditForm.tsx";
import { TextField } from "../../../ui/Form.tsx";
import { useText } from "../../../ui/language.ts";
import { toast } from "../../../ui/toasts.ts";
import { AvatarPicker } from "../../bots/AvatarPicker.tsx";
import { RoomAvatar } from "../RoomAvatar.tsx";
import styles from "../Rooms.module.css";
import { useGroupName } from "../useRooms.ts";

const text = {
  name: { en: "Name", zh: "群名称" },
  ownAvatar: { en: "Choose an avatar", zh: "自定义头像" },
  memberAvatar: { en: "Show the members instead", zh: "改用成员头像" },
  saved: { en: "Saved.", zh: "已保存。" },
};

export const ProfilePage = ({ room }: { room: GroupRoom }): ReactElement => {
  const t = useText();
  const nameOf = useGroupName();
  const [edits, setEdits] = useState<RoomChanges>({});
  const { avatar: storedAvatar, ...plainGroup } = room.group;
  const { name = nameOf(room), avatar = storedAvatar } = edits;
  const edit = (changes: RoomChanges): void => setEdits({ ...edits, ...changes });
  const update = useRpcMutation("rooms.update", {
    showsError: true,
    onSuccess: () => {
      setEdits({});
      toast(text.saved);
    },
  });

  return (
    <EditForm
      edits={edits}
      saving={update}
      onSave={() => update.mutate({ id: room.id, changes: edits })}
    >
      <TextField label={t(text.name)} value={name} onChange={(typed) => edit({ name: typed })} />
      {avatar && <AvatarPicker avatar={avatar} onChange={(picked) => edit({ avatar: picked })} />}
      <div className={styles.row}>
        {!avatar && <RoomAvatar room={{ ...room, group: plainGroup }} size={72} />}
        <Button onClick={() => edit({ avatar: avatar ? null : drawnAvatar(1) })}>
          {t(avatar ? text.memberAvatar : text.ownAvatar)}
        </Button>
      </div>
    </EditForm>
  );
};
