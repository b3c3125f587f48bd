import type { RoomId } from "@dsh-crew/domain";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { openDialog } from "../../../app/route.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { useNow } from "../../../ui/useNow.ts";
import type { Chat } from "../useChats.ts";
import styles from "./ChatList.module.css";
import { ChatRow } from "./ChatRow.tsx";

const text = {
  title: { en: "Chats", zh: "聊天" },
  newBot: { en: "New bot", zh: "新建 Bot" },
};

interface ChatListProps {
  readonly chats: ReadonlyArray<Chat>;
  readonly current: RoomId | undefined;
}

export const ChatList = ({ chats, current }: ChatListProps): ReactElement => {
  const t = useText();
  // Rows say "Yesterday", which midnight changes.
  useNow(60_000);
  const chiefFirst = chats.toSorted((a, b) => Number(b.bot.chief) - Number(a.bot.chief));

  return (
    <nav className={styles.pane} aria-label={t(text.title)}>
      <header className={styles.header}>
        <h1>{t(text.title)}</h1>
        <IconButton
          icon={Plus}
          label={t(text.newBot)}
          tooltipSide="bottom"
          onClick={() => openDialog("new-bot")}
        />
      </header>
      <ul className={styles.rows}>
        {chiefFirst.map((chat) => (
          <li key={chat.roomId}>
            <ChatRow chat={chat} isCurrent={chat.roomId === current} />
          </li>
        ))}
      </ul>
    </nav>
  );
};
