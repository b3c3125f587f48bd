import type { Localized, Message } from "@dsh-crew/domain";
import { SmilePlus } from "lucide-react";
import { Popover as Radix } from "radix-ui";
import type { ReactElement } from "react";
import { useRpcMutation } from "../../data/hooks.ts";
import { IconButton } from "../../ui/Button.tsx";
import { useText } from "../../ui/language.ts";
import { Popover } from "../../ui/Popover.tsx";
import styles from "./Reactions.module.css";

const text = {
  react: { en: "React", zh: "表情回应" },
  remove: (emoji: string): Localized => ({ en: `Remove ${emoji}`, zh: `取消 ${emoji}` }),
};

const choices = ["👍", "👎", "❤️", "😄", "🎉", "🤔", "👀", "🙏"];

const Choices = ({ message: { id, reactions } }: { message: Message }): ReactElement => {
  const react = useRpcMutation("messages.react");
  return (
    <div className={styles.choices}>
      {choices.map((emoji) => {
        const isChosen = reactions?.includes(emoji) ?? false;
        return (
          <Radix.Close
            key={emoji}
            aria-pressed={isChosen}
            onClick={() => react.mutate({ id, emoji, on: !isChosen })}
          >
            {emoji}
          </Radix.Close>
        );
      })}
    </div>
  );
};

export const ReactionPicker = ({ message }: { message: Message }): ReactElement => {
  const label = useText()(text.react);
  return (
    <Popover label={label} trigger={<IconButton size="small" icon={SmilePlus} label={label} />}>
      <Choices message={message} />
    </Popover>
  );
};

export const Reactions = ({ message: { id, reactions } }: { message: Message }): ReactElement => {
  const t = useText();
  const react = useRpcMutation("messages.react");
  return (
    <div className={styles.reactions}>
      {reactions?.map((emoji) => (
        <button
          key={emoji}
          type="button"
          aria-label={t(text.remove(emoji))}
          onClick={() => react.mutate({ id, emoji, on: false })}
        >
          {emoji}
        </button>
      ))}
    </div>
  );
};
