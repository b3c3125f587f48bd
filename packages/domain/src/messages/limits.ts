export const messagesLimits = {} as const;
