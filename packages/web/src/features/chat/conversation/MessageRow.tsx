import { type Message, messageText } from "@dsh-crew/domain";
import { memo, type ReactElement, type ReactNode } from "react";
import { CopyButton } from "../../../ui/CopyButton.tsx";
import { formatClock, formatDay } from "../../../ui/format.ts";
import { useLanguage, useText } from "../../../ui/language.ts";
import { Avatar } from "../../bots/Avatar.tsx";
import { useBot } from "../../bots/useBots.ts";
import styles from "./MessageRow.module.css";
import { PartView } from "./PartView.tsx";
import { ReceiptButton } from "./Receipt.tsx";
import type { Row } from "./rows.ts";

const text = {
  midRun: { en: "Added to the answer under way", zh: "已并入进行中的回复" },
};

const AuthorAvatar = ({ author }: Pick<Message, "author">): ReactNode => {
  const bot = useBot(author.kind === "bot" ? author.botId : undefined);
  return bot && <Avatar bot={bot} size={28} />;
};

const Actions = ({ message }: { message: Message }): ReactElement => {
  const language = useLanguage();
  const hasText = message.parts.some((part) => part.type === "text");
  return (
    <div className={styles.actions}>
      <time>{formatClock(message.time, language)}</time>
      {hasText && <CopyButton value={messageText(message)} />}
      {message.turnId && <ReceiptButton turnId={message.turnId} />}
    </div>
  );
};

export const MessageRow = memo(function MessageRow(row: Row & { readonly isLast: boolean }) {
  const t = useText();
  const language = useLanguage();
  const { message, isDraft, isLast } = row;
  return (
    <div className={styles.row}>
      {row.startsDay && <p className={styles.day}>{formatDay(message.time, language)}</p>}
      <article
        className={styles.message}
        data-author={message.author.kind}
        data-draft={isDraft}
        data-last={isLast}
      >
        <div className={styles.avatar}>
          {row.startsGroup && <AuthorAvatar author={message.author} />}
        </div>
        <div className={styles.body}>
          {message.parts.map((part) => (
            <PartView
              key={part.type}
              part={part}
              message={message}
              isDraft={isDraft}
              isLast={isLast}
            />
          ))}
          {message.midRun && <small>{t(text.midRun)}</small>}
          {row.endsGroup && <Actions message={message} />}
        </div>
      </article>
    </div>
  );
});
