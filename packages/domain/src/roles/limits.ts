export const rolesLimits = {
  teamFileBytes: {
    max: 3 * 1024 * 1024,
    unit: "bytes",
    subject: { en: "A team file", zh: "团队文件" },
  },
  teamFileBots: {
    max: 200,
    unit: "items",
    subject: { en: "A team file's list of bots", zh: "团队文件中的 Bot" },
  },
} as const;
