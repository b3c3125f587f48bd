import { titlesCapability } from "@dsh-crew/domain";
import type { Feature } from "../../app/Feature.ts";

/** Only the naming has a switch. Threads themselves are part of the chat feature. */
export const feature: Feature = {
  capability: {
    id: titlesCapability,
    label: { en: "Automatic titles", zh: "自动标题" },
    description: {
      en: "The bot's model gives each thread a title and a one-line topic, until you edit them.",
      zh: "由 Bot 的模型为每个对话生成标题和一句话主题，你修改后便不再更新。",
    },
  },
};
