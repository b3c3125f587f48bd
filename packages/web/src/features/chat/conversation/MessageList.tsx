import { messageText } from "@dsh-crew/domain";
import { ArrowDown } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import { Virtualizer } from "virtua";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { useOnSend } from "../composer/sendSignal.ts";
import styles from "./MessageList.module.css";
import { MessageRow } from "./MessageRow.tsx";
import type { Row } from "./rows.ts";
import { useFollowBottom } from "./useFollowBottom.ts";

const text = {
  messages: { en: "Messages", zh: "消息" },
  unseen: { en: "New messages", zh: "有新消息" },
  latest: { en: "Latest", zh: "回到最新" },
};

const nearTopPixels = 600;

interface MessageListProps {
  readonly rows: ReadonlyArray<Row>;
  readonly isRunning: boolean;
  readonly onNearTop: () => void;
}

/** Whether this render added rows above, which the virtualiser must know to hold the view still. */
const useIsPrepending = (rows: ReadonlyArray<Row>): boolean => {
  const firstId = rows[0]?.message.id;
  const [seen, setSeen] = useState({ firstId, length: rows.length, isPrepending: false });
  if (seen.firstId === firstId && seen.length === rows.length) return seen.isPrepending;
  const isPrepending = seen.firstId !== firstId && rows.length > seen.length;
  setSeen({ firstId, length: rows.length, isPrepending });
  return isPrepending;
};

/** Whether the end of the thread has changed since the user scrolled away from it. */
const useHasUnseen = (rows: ReadonlyArray<Row>, isFollowing: boolean): boolean => {
  const newest = rows.at(-1)?.message;
  const end = newest ? `${newest.id} ${messageText(newest).length}` : "";
  const [endWhenLeft, setEndWhenLeft] = useState<string>();
  if (isFollowing !== (endWhenLeft === undefined)) setEndWhenLeft(isFollowing ? undefined : end);
  return endWhenLeft !== undefined && endWhenLeft !== end;
};

/** Only the rows near the view are mounted, however long the thread. */
export const MessageList = ({ rows, isRunning, onNearTop }: MessageListProps): ReactElement => {
  const t = useText();
  const scroller = useRef<HTMLDivElement>(null);
  const { isFollowing, follow } = useFollowBottom(scroller);
  const isPrepending = useIsPrepending(rows);
  const hasUnseen = useHasUnseen(rows, isFollowing);
  useOnSend(follow);

  return (
    <div className={styles.frame}>
      <div
        ref={scroller}
        className={styles.scroller}
        role="log"
        aria-label={t(text.messages)}
        aria-busy={isRunning}
        tabIndex={0}
      >
        <Virtualizer
          data={rows}
          shift={isPrepending}
          onScroll={(offset) => offset < nearTopPixels && onNearTop()}
        >
          {(row, index) => (
            <MessageRow key={row.message.id} {...row} isLast={index === rows.length - 1} />
          )}
        </Virtualizer>
      </div>
      {!isFollowing && (
        <Button
          className={styles.jump}
          size="small"
          variant={hasUnseen ? "primary" : "secondary"}
          icon={ArrowDown}
          onClick={follow}
        >
          {t(hasUnseen ? text.unseen : text.latest)}
        </Button>
      )}
    </div>
  );
};
