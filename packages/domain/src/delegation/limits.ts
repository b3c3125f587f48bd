export const delegationLimits = {
  taskLength: { max: 16_000, unit: "characters", subject: { en: "A task", zh: "任务说明" } },
  tasksPerRun: {
    max: 50,
    unit: "items",
    subject: { en: "One run's list of tasks", zh: "单轮派出的任务" },
  },
  newBotsPerRun: {
    max: 10,
    unit: "items",
    subject: { en: "One run's list of new bots", zh: "单轮新建的 Bot" },
  },
} as const;
