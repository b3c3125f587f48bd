export const messagesLimits = {
  attachments: {
    max: 20,
    unit: "items",
    subject: { en: "A message's list of files", zh: "单条消息的附件" },
  },
  reactions: {
    max: 20,
    unit: "items",
    subject: { en: "A message's list of reactions", zh: "单条消息的表情回应" },
  },
} as const;
