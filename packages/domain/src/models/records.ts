export const modelsRecords = {};
