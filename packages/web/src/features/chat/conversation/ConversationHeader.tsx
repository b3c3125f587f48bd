import type { Bot, ThreadOverview } from "@dsh-crew/domain";
import { ChevronLeft, SlidersHorizontal, SquarePen } from "lucide-react";
import type { ReactElement } from "react";
import { addressOf, navigate, openDialog } from "../../../app/route.ts";
import { Slot } from "../../../app/Slot.tsx";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { Avatar } from "../../bots/Avatar.tsx";
import { tierLooks } from "../../bots/tiers.ts";
import { botTagline, useBotName } from "../../bots/useBots.ts";
import { threadText, useNewThread } from "../../threads/threadActions.ts";
import { ThreadSwitcher } from "../../threads/ThreadSwitcher.tsx";
import styles from "./ConversationHeader.module.css";

const text = {
  back: { en: "Back to chats", zh: "返回聊天列表" },
  settings: { en: "Bot settings", zh: "Bot 设置" },
};

export const ConversationHeader = (props: { bot: Bot; thread: ThreadOverview }): ReactElement => {
  const t = useText();
  const nameOf = useBotName();
  const { bot, thread } = props;
  const newThread = useNewThread();
  const tier = tierLooks[bot.tier];

  return (
    <header className={styles.header}>
      <IconButton
        className={styles.back}
        icon={ChevronLeft}
        label={t(text.back)}
        onClick={() => navigate(addressOf(["chat"]))}
      />
      <Avatar bot={bot} size={32} state={thread.state} />
      <div className={styles.who}>
        <h2>{nameOf(bot)}</h2>
        <ThreadSwitcher thread={thread} />
        <p title={thread.topic}>{thread.topic ?? t(botTagline(bot))}</p>
      </div>
      <Button
        className={styles.tier}
        aria-label={t(tier.label)}
        variant="quiet"
        size="small"
        icon={tier.icon}
        title={t(tier.description)}
        onClick={() => openDialog("bot", { bot: bot.id, tab: "permissions" })}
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
      <Slot name="headerActions" bot={bot} thread={thread} />
      <IconButton
        icon={SlidersHorizontal}
        label={t(text.settings)}
        tooltipSide="bottom"
        onClick={() => openDialog("bot", { bot: bot.id })}
      />
    </header>
  );
};
