import { Schema } from "effect";
import { describeProblem } from "../chat/Problem.ts";
import { Ending, type Outcome } from "../chat/Run.ts";
import { BotId, ThreadId } from "../ids.ts";
import { type Language, Localized } from "../language.ts";

const taskFields = {
  title: Schema.String,
  botId: BotId,
  botName: Schema.String,
  /** Where the work is done. */
  threadId: ThreadId,
};

/** Shows a task in the chat of the bot that gave it. It is under way until it has an `ending`. */
export const TaskCard = Schema.Struct({
  type: Schema.Literal("task"),
  side: Schema.Literal("given"),
  ...taskFields,
  ending: Schema.optionalKey(Ending),
});
export type TaskCard = typeof TaskCard.Type;

/** Heads a task's text in its own thread. Without `from`, a Work session asked. */
export const TaskOrigin = Schema.Struct({
  type: Schema.Literal("task"),
  side: Schema.Literal("received"),
  from: Schema.optionalKey(Schema.Struct({ botName: Localized, threadId: ThreadId })),
});
export type TaskOrigin = typeof TaskOrigin.Type;

export const TaskReport = Schema.Struct({
  type: Schema.Literal("taskReport"),
  ...taskFields,
  ending: Ending,
  /** What the bot wrote, which is only a part of the work unless it completed. */
  output: Schema.String,
});
export type TaskReport = typeof TaskReport.Type;

export const DelegationPart = Schema.Union([TaskCard, TaskOrigin, TaskReport]);
export type DelegationPart = typeof DelegationPart.Type;

export const outcomeWords: Record<Outcome, Localized> = {
  completed: { en: "Completed", zh: "已完成" },
  stopped: { en: "Stopped", zh: "已停止" },
  failed: { en: "Failed", zh: "失败" },
  incomplete: { en: "Incomplete", zh: "未完成" },
};

export const resultWords = {
  partial: { en: "Partial output:", zh: "已有的部分结果：" },
  nothing: { en: "It wrote nothing.", zh: "没有留下任何内容。" },
};

/** The outcome comes first, so that partial output is never taken for finished work. */
export const describeResult = (
  { ending, output }: Pick<TaskReport, "ending" | "output">,
  language: Language = "en",
): string =>
  [
    outcomeWords[ending.outcome][language],
    ending.problem && describeProblem(ending.problem)[language],
    output && ending.outcome !== "completed" && resultWords.partial[language],
    output || resultWords.nothing[language],
  ]
    .filter(Boolean)
    .join("\n");

export const describeOrigin = ({ from }: TaskOrigin): Localized =>
  from
    ? { en: `Task from ${from.botName.en}`, zh: `来自“${from.botName.zh}”的任务` }
    : { en: "Request from a Work session", zh: "来自工作会话的请求" };

export const delegationPartText = (part: DelegationPart, language: Language): string => {
  if (part.type === "taskReport") {
    const heading = { en: `Report on “${part.title}”: `, zh: `“${part.title}”的汇报：` };
    return heading[language] + describeResult(part, language);
  }
  if (part.side === "received") return describeOrigin(part)[language];
  const { botName, title } = part;
  return { en: `[Task for ${botName}: ${title}]`, zh: `[交给“${botName}”：${title}]` }[language];
};
