export const settingsRecords = {};
