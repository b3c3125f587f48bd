import type { Localized, Outcome, Task } from "@dsh-crew/domain";
import { CircleAlert, CircleCheck, CircleDashed, CircleStop, type LucideIcon } from "lucide-react";
import type { ReactElement } from "react";

const looks: Record<Outcome | "working", { label: Localized; icon: LucideIcon; color: string }> = {
  working: { label: { en: "Working", zh: "进行中" }, icon: CircleDashed, color: "--accent" },
  completed: { label: { en: "Done", zh: "已完成" }, icon: CircleCheck, color: "--success" },
  stopped: { label: { en: "Stopped", zh: "已停止" }, icon: CircleStop, color: "--text-soft" },
  failed: { label: { en: "Failed", zh: "失败" }, icon: CircleAlert, color: "--danger" },
  incomplete: { label: { en: "Unfinished", zh: "未完成" }, icon: CircleAlert, color: "--warning" },
};

export const taskState = (task: Task): Localized => looks[task.outcome ?? "working"].label;

export const TaskStateIcon = ({ task }: { task: Task }): ReactElement => {
  const { icon: Icon, color } = looks[task.outcome ?? "working"];
  return <Icon size={16} strokeWidth={1.75} color={`var(${color})`} />;
};
