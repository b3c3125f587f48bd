export const settingsLimits = {
  settingLength: { max: 100_000, unit: "characters", subject: { en: "A setting", zh: "单项设置" } },
  photoBytes: {
    max: 1024 * 1024,
    unit: "bytes",
    subject: { en: "A cropped avatar photo", zh: "裁剪后的头像照片" },
  },
} as const;
