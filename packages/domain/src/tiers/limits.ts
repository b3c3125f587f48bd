export const tiersLimits = {} as const;
