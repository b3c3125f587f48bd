import type { Feature } from "../../app/Feature.ts";
import { TasksUnderWay } from "./TasksUnderWay.tsx";

export const feature: Feature = {
  capability: {
    id: "team",
    label: { en: "Delegation", zh: "任务委派" },
    description: {
      en: "Lets the chief create bots and give them tasks, departments consult their specialists, and Work sessions ask the team.",
      zh: "允许总管新建 Bot 并派发任务、部门请专家协作，以及工作会话向团队提问。",
    },
  },
  aboveComposer: [{ id: "delegation", order: 5, Component: TasksUnderWay }],
};
