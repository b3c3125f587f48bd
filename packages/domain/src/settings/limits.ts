export const settingsLimits = {} as const;
