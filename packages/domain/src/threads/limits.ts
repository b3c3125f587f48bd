export const threadsLimits = {
  titleLength: { max: 100, unit: "characters", subject: { en: "A title", zh: "标题" } },
  topicLength: { max: 200, unit: "characters", subject: { en: "A topic", zh: "主题" } },
  sections: { max: 200, unit: "items", subject: { en: "The list of sections", zh: "分组列表" } },
} as const;
