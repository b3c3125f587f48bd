export const historyLimits = {} as const;
