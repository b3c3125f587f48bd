import type { ReactElement } from "react";
import { addressOf } from "../../../app/route.ts";
import { formatRecent } from "../../../ui/format.ts";
import { useLanguage, useText } from "../../../ui/language.ts";
import { Avatar } from "../../bots/Avatar.tsx";
import { botTagline, useBotName } from "../../bots/useBots.ts";
import type { Chat } from "../useChats.ts";
import styles from "./ChatList.module.css";

const stateText = {
  working: { en: "Working…", zh: "正在处理…" },
  waiting: { en: "Waiting for you", zh: "等你确认" },
  failed: { en: "Did not finish", zh: "未能完成" },
};

export const ChatRow = ({ chat, isCurrent }: { chat: Chat; isCurrent: boolean }): ReactElement => {
  const t = useText();
  const language = useLanguage();
  const nameOf = useBotName();
  const { bot, threads } = chat;
  const { state = "idle", lastLine } = threads[0] ?? {};

  return (
    <a
      className={styles.row}
      href={addressOf(["chat", chat.roomId])}
      aria-current={isCurrent ? "page" : undefined}
    >
      <Avatar bot={bot} size={40} state={state} />
      <span className={styles.name}>{nameOf(bot)}</span>
      {lastLine && <time className={styles.time}>{formatRecent(chat.activeAt, language)}</time>}
      <span className={styles.line} data-state={state}>
        {t(state === "idle" ? (lastLine?.text ?? botTagline(bot)) : stateText[state])}
      </span>
    </a>
  );
};
