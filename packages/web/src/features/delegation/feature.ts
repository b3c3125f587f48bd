import type { Feature } from "../../app/Feature.ts";
import { TasksUnderWay } from "./TasksUnderWay.tsx";

export const feature: Feature = {
  capability: {
    id: "team",
    label: { en: "The team", zh: "团队" },
    description: {
      en: "Group rooms, delegation, departments and the role library.",
      zh: "群聊、任务委派、部门和角色库。",
    },
  },
  aboveComposer: [{ id: "delegation", order: 5, Component: TasksUnderWay }],
};
