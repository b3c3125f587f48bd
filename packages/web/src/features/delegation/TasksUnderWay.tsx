import type { Localized, ThreadOverview } from "@dsh-crew/domain";
import { Hand, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useText } from "../../ui/language.ts";
import { threadAddress } from "../threads/threadActions.ts";
import styles from "./Delegation.module.css";
import { useTasksUnderWay, useWaitingThreads } from "./useTasks.ts";

const text = {
  underWay: (names: ReadonlyArray<string>): Localized => ({
    en: `Still at work: ${names.join(", ")}`,
    zh: `仍在处理：${names.join("、")}`,
  }),
  waiting: (title = ""): Localized => ({
    en: `Waiting for you: ${title}`,
    zh: `等你确认：${title}`,
  }),
};

/** Says what the run waits on, since the tasks' own cards may have scrolled away. */
export const TasksUnderWay = ({ thread }: { thread: ThreadOverview }): ReactNode => {
  const t = useText();
  const tasks = useTasksUnderWay().filter(({ from }) => from.threadId === thread.id);
  const [waiting] = useWaitingThreads(tasks.map(({ threadId }) => threadId));
  if (tasks.length === 0) return null;
  return (
    <p className={styles.underWay}>
      {waiting ? <Hand size={14} /> : <Users size={14} />}
      {waiting ? (
        <a href={threadAddress(waiting)}>{t(text.waiting(waiting.title))}</a>
      ) : (
        <span>{t(text.underWay([...new Set(tasks.map(({ botName }) => botName))]))}</span>
      )}
    </p>
  );
};
