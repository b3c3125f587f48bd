export const historyRecords = {};
