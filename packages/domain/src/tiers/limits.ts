export const tiersLimits = {
  approvalRules: {
    max: 1000,
    unit: "items",
    subject: { en: "A bot's “always allow” list", zh: "Bot 的“始终允许”列表" },
  },
  flagLength: { max: 4000, unit: "characters", subject: { en: "A flag", zh: "单条待办" } },
  openFlags: {
    max: 200,
    unit: "items",
    subject: { en: "A thread's list of open flags", zh: "一个对话里未处理的待办" },
  },
} as const;
