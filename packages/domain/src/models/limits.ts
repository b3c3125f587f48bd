export const modelsLimits = {} as const;
