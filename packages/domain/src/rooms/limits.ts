export const roomsLimits = {} as const;
