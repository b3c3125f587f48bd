export const messagesRecords = {};
