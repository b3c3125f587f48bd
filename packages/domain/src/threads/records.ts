export const threadsRecords = {};
