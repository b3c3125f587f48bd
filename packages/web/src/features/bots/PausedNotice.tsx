import type { Localized } from "@dsh-crew/domain";
import { CirclePause } from "lucide-react";
import type { ReactNode } from "react";
import type { ConversationProps } from "../../app/Feature.ts";
import { useRpcMutation } from "../../data/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/language.ts";
import styles from "./PausedNotice.module.css";
import { useBotName } from "./useBots.ts";
import { botWords } from "./words.ts";

const text = {
  paused: (name: string): Localized => ({
    en: `${name} is paused and takes no messages.`,
    zh: `“${name}”已暂停，暂不接收消息。`,
  }),
};

export const PausedNotice = ({ bot }: ConversationProps): ReactNode => {
  const t = useText();
  const nameOf = useBotName();
  const setPaused = useRpcMutation("bots.setPaused");
  if (!bot?.paused) return null;
  return (
    <div className={styles.notice}>
      <CirclePause size={16} strokeWidth={1.75} />
      <output>{t(text.paused(nameOf(bot)))}</output>
      <Button
        size="small"
        busy={setPaused.isPending}
        onClick={() => setPaused.mutate({ id: bot.id, paused: false })}
      >
        {t(botWords.resume)}
      </Button>
    </div>
  );
};
