export const rolesLimits = {} as const;
