import type { ReactElement } from "react";
import type { ConversationProps } from "../../../app/Feature.ts";
import { Slot } from "../../../app/Slot.tsx";
import { Composer } from "../composer/Composer.tsx";
import styles from "./Conversation.module.css";
import { ConversationHeader } from "./ConversationHeader.tsx";
import { StatusLine } from "./StatusLine.tsx";
import { Timeline } from "./Timeline.tsx";

export const Conversation = ({ bot, thread }: ConversationProps): ReactElement => (
  <section className={styles.conversation}>
    <ConversationHeader bot={bot} thread={thread} />
    <Timeline bot={bot} thread={thread} />
    <div className={styles.footer}>
      <StatusLine thread={thread} />
      <Slot name="aboveComposer" bot={bot} thread={thread} />
      <Composer bot={bot} thread={thread} />
    </div>
  </section>
);
