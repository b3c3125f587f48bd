export const settingsLimits = {
  settingLength: { max: 100_000, unit: "characters", subject: { en: "A setting", zh: "单项设置" } },
} as const;
