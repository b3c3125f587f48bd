export const delegationLimits = {} as const;
