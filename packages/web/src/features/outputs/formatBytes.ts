const units = ["B", "KB", "MB", "GB", "TB"];

export const formatBytes = (bytes: number): string => {
  const power = Math.floor(Math.log2(Math.max(1, bytes)) / 10);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power]}`;
};
