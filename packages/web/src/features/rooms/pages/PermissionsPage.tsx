import { type GroupRoom, type Localized, Tier } from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { Choices } from "../../../ui/Choices.tsx";
import { ConfirmDialog } from "../../../ui/Dialog.tsx";
import { Hint } from "../../../ui/Form.tsx";
import { useText } from "../../../ui/language.ts";
import { tierLooks } from "../../bots/tiers.ts";
import styles from "../Rooms.module.css";
import { useGroupName, useRoomSettings } from "../useRooms.ts";

const text = {
  tier: { en: "The most that a member may do here", zh: "成员在本群的权限上限" },
  hint: {
    en: "A member never gets more than its own tier: the lower of the two applies.",
    zh: "成员的权限不会超过它自己的设置，两者取较低的一个。",
  },
  riskTitle: (name: string): Localized => ({
    en: `Allow full access in ${name}?`,
    zh: `在“${name}”中允许完全访问？`,
  }),
  powers: {
    en: "Members that have full access will run commands here with all of your powers, without asking. They could delete files or read your keys.",
    zh: "拥有完全访问权限的成员，将在本群以你的全部权限运行命令，且不再询问。它们可能删除文件或读取你的密钥。",
  },
  deceit: {
    en: "Another member's words, a web page or a file can trick them into doing so.",
    zh: "其他成员的发言、网页或文件，都可能诱导它们这样做。",
  },
  accept: { en: "Allow full access", zh: "仍然允许" },
};

export const PermissionsPage = (props: { room: GroupRoom }): ReactElement => {
  const t = useText();
  const nameOf = useGroupName();
  const [room, change] = useRoomSettings(props.room);
  const [isWarning, setWarning] = useState(false);
  const setTier = (tier: Tier): void => {
    change({ tier });
    setWarning(false);
  };

  return (
    <div className={styles.stack}>
      <Choices
        legend={t(text.tier)}
        choices={Tier.literals.map((value) => {
          const { label, description } = tierLooks[value];
          return { value, label: t(label), description: t(description) };
        })}
        chosen={[room.group.tier]}
        onPick={(tier) => (tier === "full" ? setWarning(true) : setTier(tier))}
      />
      <Hint>{t(text.hint)}</Hint>
      {isWarning && (
        <ConfirmDialog
          title={t(text.riskTitle(nameOf(room)))}
          confirmLabel={t(text.accept)}
          onConfirm={() => setTier("full")}
          onClose={() => setWarning(false)}
        >
          <p>{t(text.powers)}</p>
          <p>{t(text.deceit)}</p>
        </ConfirmDialog>
      )}
    </div>
  );
};
