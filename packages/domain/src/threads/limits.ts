export const threadsLimits = {} as const;
