import { roomName } from "@dsh-crew/domain";
import { ChevronLeft, SlidersHorizontal, SquarePen } from "lucide-react";
import type { ReactElement } from "react";
import type { ConversationProps } from "../../../app/Feature.ts";
import { addressOf, navigate } from "../../../app/route.ts";
import { Slot } from "../../../app/Slot.tsx";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { useLanguage, useText } from "../../../ui/language.ts";
import { tierLooks } from "../../bots/tiers.ts";
import { botTagline } from "../../bots/useBots.ts";
import { ChatAvatar } from "../../groups/ChatAvatar.tsx";
import { useChatSettings } from "../../groups/chatSettings.ts";
import { listNames } from "../../groups/members.ts";
import { useMembers } from "../../rooms/useRooms.ts";
import { groupWords } from "../../groups/words.ts";
import { threadText, useNewThread } from "../../threads/threadActions.ts";
import { ThreadSwitcher } from "../../threads/ThreadSwitcher.tsx";
import styles from "./ConversationHeader.module.css";

const text = {
  back: { en: "Back to chats", zh: "返回聊天列表" },
  roomTier: {
    en: "No member may do more than this here.",
    zh: "成员在这个群聊中的权限不会高于此级别。",
  },
};

export const ConversationHeader = (props: ConversationProps): ReactElement => {
  const t = useText();
  const language = useLanguage();
  const { room, bot, thread } = props;
  const members = useMembers(room);
  const settings = useChatSettings(props);
  const newThread = useNewThread();
  const tier = tierLooks[room.group?.tier ?? bot?.tier ?? "view"];
  const about = bot
    ? (thread.topic ?? t(botTagline(bot)))
    : listNames(members, language) || t(groupWords.noMembers);

  return (
    <header className={styles.header}>
      <IconButton
        className={styles.back}
        icon={ChevronLeft}
        label={t(text.back)}
        onClick={() => navigate(addressOf(["chat"]))}
      />
      <ChatAvatar room={room} bot={bot} size={32} state={thread.state} />
      <div className={styles.who}>
        <h2>{roomName(room, members, language)}</h2>
        <ThreadSwitcher thread={thread} />
        <p title={about}>{about}</p>
      </div>
      <Button
        className={styles.tier}
        aria-label={t(tier.label)}
        variant="quiet"
        size="small"
        icon={tier.icon}
        title={t(bot ? tier.description : text.roomTier)}
        disabled={!settings}
        onClick={() => settings?.open("permissions")}
      >
        <span>{t(tier.label)}</span>
      </Button>
      <IconButton
        className={styles.newThread}
        icon={SquarePen}
        label={t(threadText.create)}
        tooltipSide="bottom"
        onClick={() => newThread(thread.roomId)}
      />
      <Slot name="headerActions" {...props} />
      {settings && (
        <IconButton
          icon={SlidersHorizontal}
          label={t(settings.label)}
          tooltipSide="bottom"
          onClick={() => settings.open()}
        />
      )}
    </header>
  );
};
