import { FileText, Users } from "lucide-react";
import type { ReactElement } from "react";
import { useText } from "../../ui/language.ts";
import { Avatar } from "../bots/Avatar.tsx";
import styles from "./MentionList.module.css";
import type { MentionOption } from "./useMentionOptions.ts";

const text = { label: { en: "Members and files", zh: "成员和文件" } };

interface MentionListProps {
  /** Each option's id is this, a hyphen and its index. */
  readonly id: string;
  readonly options: ReadonlyArray<MentionOption>;
  readonly active: number;
  readonly onPick: (option: MentionOption) => void;
}

const Picture = ({ picture }: Pick<MentionOption, "picture">): ReactElement => {
  if (typeof picture !== "string") return <Avatar bot={picture} size={20} />;
  const Icon = picture === "file" ? FileText : Users;
  return <Icon className={styles.icon} size={20} strokeWidth={1.75} />;
};

const reveal = (option: HTMLElement | null): void => option?.scrollIntoView({ block: "nearest" });

export const MentionList = ({ id, options, active, onPick }: MentionListProps): ReactElement => {
  const t = useText();
  return (
    <div
      id={id}
      className={styles.list}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- A select cannot follow a text field.
      role="listbox"
      aria-label={t(text.label)}
      tabIndex={0}
      // A press would take the focus from the field, which closes the list.
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map((option, index) => (
        <button
          key={option.key}
          ref={index === active ? reveal : undefined}
          id={`${id}-${index}`}
          type="button"
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- As above.
          role="option"
          aria-selected={index === active}
          tabIndex={-1}
          onClick={() => onPick(option)}
        >
          <Picture picture={option.picture} />
          <span>{option.label}</span>
          <small>{option.hint}</small>
        </button>
      ))}
    </div>
  );
};
