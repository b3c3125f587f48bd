export const outputsLimits = {} as const;
