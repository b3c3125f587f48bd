import { MessagesSquare } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { addressOf, navigate, useRoute } from "../../app/route.ts";
import { Slot } from "../../app/Slot.tsx";
import { useText } from "../../ui/language.ts";
import { EmptyState, ErrorBoundary, Loaded } from "../../ui/States.tsx";
import styles from "./ChatPage.module.css";
import { Conversation } from "./conversation/Conversation.tsx";
import { ChatList } from "./list/ChatList.tsx";
import { type Chat, useChats } from "./useChats.ts";

const text = {
  choose: { en: "Choose a chat", zh: "选择一个聊天" },
  chooseHint: {
    en: "Pick a bot from the list, or make a new one.",
    zh: "从列表中选一个 Bot，或者新建一个。",
  },
};

interface PanesProps {
  readonly chats: ReadonlyArray<Chat>;
  /** The room's id, then the thread's. Without a thread, the room's latest one shows. */
  readonly path: ReadonlyArray<string>;
}

const Panes = ({ chats, path: [roomId, threadId] }: PanesProps): ReactElement => {
  const t = useText();
  const route = useRoute();
  const chat = chats.find((candidate) => candidate.roomId === roomId);
  const thread = chat?.threads.find(({ id }) => id === threadId) ?? chat?.threads[0];

  // The bare address `#crew` stands for the latest conversation or, before any, the chief's.
  const latest =
    chats.find(({ threads }) => threads[0]?.lastLine) ?? chats.find(({ bot }) => bot.chief);
  const latestRoom = route.path.length === 0 ? latest?.roomId : undefined;
  useEffect(() => {
    if (!latestRoom) return;
    navigate(addressOf(["chat", latestRoom], Object.fromEntries(route.params)), { replace: true });
  }, [latestRoom, route.params]);

  return (
    <div className={styles.panes} data-fills-screen={thread !== undefined}>
      <div className={styles.list}>
        <ChatList chats={chats} current={chat?.roomId} />
      </div>
      <div className={styles.conversation}>
        {chat && thread && (
          <ErrorBoundary key={thread.id}>
            <Conversation bot={chat.bot} thread={thread} />
          </ErrorBoundary>
        )}
        {chat && thread && <Slot name="besideConversation" bot={chat.bot} thread={thread} />}
        {!thread && !latestRoom && (
          <EmptyState
            picture={<MessagesSquare size={32} strokeWidth={1.25} />}
            title={t(text.choose)}
            description={t(text.chooseHint)}
          />
        )}
      </div>
    </div>
  );
};

export const ChatPage = ({ path }: { path: ReadonlyArray<string> }): ReactElement => (
  <Loaded query={useChats()}>{(chats) => <Panes chats={chats} path={path} />}</Loaded>
);
