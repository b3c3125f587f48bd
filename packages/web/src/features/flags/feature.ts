import type { Feature } from "../../app/Feature.ts";

export const feature: Feature = {
  capability: {
    id: "flags",
    label: { en: "Flags", zh: "待办提醒" },
    description: {
      en: "Bots pin findings, questions and plans to approve above the composer, until you settle them.",
      zh: "Bot 可以把重要发现、问题和待批准的方案固定在输入框上方，直到你处理为止。",
    },
  },
};
