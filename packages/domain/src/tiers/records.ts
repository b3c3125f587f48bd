export const tiersRecords = {};
