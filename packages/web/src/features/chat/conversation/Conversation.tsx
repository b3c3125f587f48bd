import type { Bot, ThreadOverview } from "@dsh-crew/domain";
import type { ReactElement } from "react";
import { Composer } from "../composer/Composer.tsx";
import styles from "./Conversation.module.css";
import { ConversationHeader } from "./ConversationHeader.tsx";
import { StatusLine } from "./StatusLine.tsx";
import { Timeline } from "./Timeline.tsx";

export interface ConversationProps {
  readonly bot: Bot;
  readonly thread: ThreadOverview;
}

export const Conversation = ({ bot, thread }: ConversationProps): ReactElement => (
  <section className={styles.conversation}>
    <ConversationHeader bot={bot} thread={thread} />
    <Timeline bot={bot} thread={thread} />
    <div className={styles.footer}>
      <StatusLine thread={thread} />
      <Composer bot={bot} thread={thread} />
    </div>
  </section>
);
