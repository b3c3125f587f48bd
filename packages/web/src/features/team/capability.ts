import type { Capability } from "../../app/registry.ts";
import { teamWords } from "./words.ts";

/** The one switch that rooms, delegation, the Team page and the role library share. */
export const teamCapability: Capability = {
  id: "team",
  label: teamWords.team,
  description: {
    en: "Group chats, delegation, departments and the role library.",
    zh: "群聊、任务委派、部门和角色库。",
  },
};
