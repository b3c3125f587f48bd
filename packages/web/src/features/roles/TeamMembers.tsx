import { drawnAvatar, type TeamBot } from "@dsh-crew/domain";
import type { ReactElement } from "react";
import { Disclosure } from "../../ui/Disclosure.tsx";
import { useText } from "../../ui/language.ts";
import { AvatarPicture } from "../bots/Avatar.tsx";
import styles from "./Teams.module.css";

const text = {
  noInstructions: { en: "It has no instructions.", zh: "它没有工作说明。" },
  heads: (count: number) => ({
    en: `${count} specialist${count === 1 ? "" : "s"}`,
    zh: `${count} 位专员`,
  }),
};

/** Each opens to show its instructions, as plain text so that nothing in them is hidden. */
export const TeamMembers = ({ bots }: { bots: ReadonlyArray<TeamBot> }): ReactElement => {
  const t = useText();
  return (
    <ul className={styles.members}>
      {bots.map(({ id, name, role, instructions, avatar, specialistIds = [] }, index) => (
        <li key={id}>
          <Disclosure
            summary={
              <span className={styles.member}>
                <AvatarPicture avatar={avatar ?? drawnAvatar(index)} size={22} />
                <b>{name}</b>
                <span>
                  {[specialistIds.length > 0 && t(text.heads(specialistIds.length)), role]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </span>
            }
          >
            <p className={styles.instructions}>{instructions || t(text.noInstructions)}</p>
          </Disclosure>
        </li>
      ))}
    </ul>
  );
};
