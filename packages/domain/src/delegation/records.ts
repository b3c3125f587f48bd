export const delegationRecords = {};
