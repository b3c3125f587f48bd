export const outputsRecords = {};
