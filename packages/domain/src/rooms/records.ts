export const roomsRecords = {};
