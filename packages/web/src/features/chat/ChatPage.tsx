import type { ThreadOverview } from "@dsh-crew/domain";
import { MessagesSquare } from "lucide-react";
import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import { addressOf, navigate, useRoute } from "../../app/route.ts";
import { Slot } from "../../app/Slot.tsx";
import { useText } from "../../ui/language.ts";
import { ResizeHandle } from "../../ui/ResizeHandle.tsx";
import { EmptyState, ErrorBoundary, Loaded } from "../../ui/States.tsx";
import { usePreference } from "../../ui/usePreference.ts";
import { useMarkRead } from "../threads/useMarkRead.ts";
import styles from "./ChatPage.module.css";
import { Conversation } from "./conversation/Conversation.tsx";
import { ChatList } from "./list/ChatList.tsx";
import { type Chat, useChats } from "./useChats.ts";

const text = {
  choose: { en: "Choose a chat", zh: "选择一个聊天" },
  chooseHint: {
    en: "Pick a bot or a group from the list, or make a new one.",
    zh: "从列表中选一个 Bot 或群聊，或者新建一个。",
  },
  resize: { en: "Width of the chat list", zh: "聊天列表宽度" },
};

const sideBySide = matchMedia("(width >= 720px)");

const onLayoutChange = (listener: () => void): (() => void) => {
  sideBySide.addEventListener("change", listener);
  return () => sideBySide.removeEventListener("change", listener);
};

const listWidth = { min: 220, initial: 288, max: 480 };

interface ListPaneProps {
  readonly chats: ReadonlyArray<Chat>;
  readonly open: ThreadOverview | undefined;
}

const ListPane = ({ chats, open }: ListPaneProps): ReactElement => {
  const t = useText();
  const [width, setWidth] = usePreference("chatList.width", listWidth.initial);
  const [wantsRail, setWantsRail] = usePreference("chatList.rail", false);
  const isWide = useSyncExternalStore(onLayoutChange, () => sideBySide.matches);
  const isRail = wantsRail && isWide;

  return (
    <div className={styles.list} style={isWide && !isRail ? { width } : undefined}>
      <ChatList
        chats={chats}
        open={open}
        isRail={isRail}
        onToggleRail={() => setWantsRail(!isRail)}
      />
      {!isRail && (
        <ResizeHandle
          label={t(text.resize)}
          value={width}
          min={listWidth.min}
          max={listWidth.max}
          direction={1}
          onChange={setWidth}
        />
      )}
    </div>
  );
};

/**
 * The thread that the address names, or else the room's latest. Once one is open it stays open,
 * whatever then happens in the room's other threads.
 */
const useOpenThread = (chat?: Chat, threadId?: string): ThreadOverview | undefined => {
  const [shownId, setShownId] = useState<string>();
  const withId = (id?: string): ThreadOverview | undefined =>
    chat?.threads.find((thread) => thread.id === id);
  const thread = withId(threadId) ?? withId(shownId) ?? chat?.threads[0];
  if (thread?.id !== shownId) setShownId(thread?.id);

  // Other features read the open thread from the address, so it must not come to mean another.
  const { params } = useRoute();
  const overtaken = threadId === undefined && thread !== chat?.threads[0] ? thread : undefined;
  useEffect(() => {
    if (!overtaken) return;
    const path = ["chat", overtaken.roomId, overtaken.id];
    navigate(addressOf(path, Object.fromEntries(params)), { replace: true });
  }, [overtaken, params]);
  return thread;
};

interface PanesProps {
  readonly chats: ReadonlyArray<Chat>;
  /** The room's id, then the thread's. */
  readonly path: ReadonlyArray<string>;
}

const Panes = ({ chats, path: [roomId, threadId] }: PanesProps): ReactElement => {
  const t = useText();
  const route = useRoute();
  const chat = chats.find((candidate) => candidate.roomId === roomId);
  const thread = useOpenThread(chat, threadId);
  useMarkRead(thread);

  // The bare address `#crew` stands for the latest conversation or, before any, the chief's.
  const latest =
    chats.find(({ threads }) => threads[0]?.lastLine) ?? chats.find(({ bot }) => bot?.chief);
  const latestRoom = route.path.length === 0 ? latest?.roomId : undefined;
  useEffect(() => {
    if (!latestRoom) return;
    navigate(addressOf(["chat", latestRoom], Object.fromEntries(route.params)), { replace: true });
  }, [latestRoom, route.params]);

  return (
    <div className={styles.panes} data-fills-screen={thread !== undefined}>
      <ListPane chats={chats} open={thread} />
      <div className={styles.conversation}>
        {chat && thread && (
          <ErrorBoundary key={thread.id}>
            <Conversation room={chat.room} bot={chat.bot} thread={thread} />
          </ErrorBoundary>
        )}
        {chat && thread && (
          <Slot name="besideConversation" room={chat.room} bot={chat.bot} thread={thread} />
        )}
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
