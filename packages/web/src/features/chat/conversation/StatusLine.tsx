import {
  describeGesture,
  describeStep,
  surfaceOf,
  type LiveTurn,
  type Localized,
  type ThreadOverview,
} from "@dsh-crew/domain";
import { Hand } from "lucide-react";
import type { ReactElement } from "react";
import { useLiveTurns } from "../../../data/feed.ts";
import { formatDuration } from "../../../ui/format.ts";
import { useLanguage, useText } from "../../../ui/language.ts";
import { Spinner } from "../../../ui/Spinner.tsx";
import { useNow } from "../../../ui/useNow.ts";
import { computerLooks } from "../cards/looks.ts";
import styles from "./StatusLine.module.css";

const text = {
  waiting: { en: "Waiting for you", zh: "等你确认" },
  thinking: { en: "Thinking", zh: "正在思考" },
  writing: { en: "Writing", zh: "正在回复" },
  retrying: { en: "The model did not answer. Trying again", zh: "模型没有响应，正在重试" },
  compacting: { en: "Summarising earlier messages", zh: "正在压缩上下文" },
};

const toolText = (step: { tool: string; subject: string }): Localized => {
  const surface = surfaceOf(step.tool);
  if (!surface) return describeStep(step);
  const [where, what] = [computerLooks[surface].live, describeGesture(step)];
  return { en: `${where.en}: ${what.en}`, zh: `${where.zh}：${what.zh}` };
};

const activityText = (turn: LiveTurn | undefined): Localized => {
  const activity = turn?.activity;
  switch (activity?._tag) {
    case "UsingTool":
      return toolText(activity);
    case "Retrying":
      return text.retrying;
    case "Compacting":
      return text.compacting;
    default:
      return turn?.draft?.text ? text.writing : text.thinking;
  }
};

const Elapsed = ({ since }: { since: number }): ReactElement => {
  const wholeSeconds = Math.floor((useNow(1000) - since) / 1000);
  return <time>{formatDuration(wholeSeconds * 1000, useLanguage())}</time>;
};

/** What the bot is doing, and for how long. */
export const StatusLine = ({ thread }: { thread: ThreadOverview }): ReactElement => {
  const t = useText();
  const [turn] = useLiveTurns(thread.id);
  const isWorking = thread.state === "working";
  const isWaiting = thread.state === "waiting";
  return (
    <div className={styles.status}>
      {isWorking && <Spinner size={14} />}
      {isWaiting && <Hand size={14} />}
      <output>
        {isWorking && t(activityText(turn))}
        {isWaiting && t(text.waiting)}
      </output>
      {isWorking && turn && <Elapsed since={turn.startedAt} />}
    </div>
  );
};
