import {
  describeGesture,
  describeStep,
  surfaceOf,
  type LiveTurn,
  type Localized,
} from "@dsh-crew/domain";
import { Hand } from "lucide-react";
import type { ReactElement } from "react";
import type { ConversationProps } from "../../../app/Feature.ts";
import { useLiveTurns } from "../../../data/feed.ts";
import { ActivityLine } from "../../../ui/ActivityLine.tsx";
import { useLanguage, useText } from "../../../ui/language.ts";
import { Spinner } from "../../../ui/Spinner.tsx";
import { listNames } from "../../groups/members.ts";
import { useMembers } from "../../rooms/useRooms.ts";
import { computerLooks } from "../cards/looks.ts";

const text = {
  waiting: { en: "Waiting for you", zh: "等你确认" },
  working: { en: "Working", zh: "正在处理" },
  thinking: { en: "Thinking", zh: "正在思考" },
  writing: { en: "Writing", zh: "正在回复" },
  retrying: { en: "The model did not answer. Trying again", zh: "模型没有响应，正在重试" },
  together: (names: string): Localized => ({
    en: `${names} are answering`,
    zh: `${names} 正在同时回复`,
  }),
  named: (name: string, doing: Localized): Localized => ({
    en: `${name}: ${doing.en}`,
    zh: `${name}：${doing.zh}`,
  }),
  compacting: { en: "Summarising earlier messages", zh: "正在压缩上下文" },
};

const toolText = (step: { tool: string; subject: string }): Localized => {
  const surface = surfaceOf(step.tool);
  if (!surface) return describeStep(step);
  const [where, what] = [computerLooks[surface].live, describeGesture(step)];
  return { en: `${where.en}: ${what.en}`, zh: `${where.zh}：${what.zh}` };
};

const activityText = (turn: LiveTurn | undefined): Localized => {
  // Between turns, such as while the run waits for its tasks.
  if (!turn) return text.working;
  const { activity } = turn;
  switch (activity?._tag) {
    case "UsingTool":
      return toolText(activity);
    case "Retrying":
      return text.retrying;
    case "Compacting":
      return text.compacting;
    default:
      return turn.draft?.text ? text.writing : text.thinking;
  }
};

/** What the bot is doing, and for how long. In a group it says who. */
export const StatusLine = ({ room, thread }: Omit<ConversationProps, "bot">): ReactElement => {
  const t = useText();
  const language = useLanguage();
  const turns = useLiveTurns(thread.id);
  const [turn] = turns;
  const speakers = useMembers(room).filter(({ id }) => turns.some(({ botId }) => botId === id));
  const doing = (): Localized => {
    if (!room.group || speakers.length === 0) return activityText(turn);
    const names = listNames(speakers, language);
    return speakers.length > 1 ? text.together(names) : text.named(names, activityText(turn));
  };
  if (thread.state === "working") {
    return (
      <ActivityLine icon={<Spinner size={14} />} since={turn?.startedAt}>
        {t(doing())}
      </ActivityLine>
    );
  }
  const isWaiting = thread.state === "waiting";
  return (
    <ActivityLine icon={isWaiting && <Hand size={14} />} since={undefined}>
      {isWaiting && t(text.waiting)}
    </ActivityLine>
  );
};
