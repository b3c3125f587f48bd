import { Coins, NotebookPen } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../app/Feature.ts";

export const feature: Feature = {
  capability: {
    id: "team",
    label: { en: "The team", zh: "团队" },
    description: {
      en: "Group rooms, delegation, departments and the role library.",
      zh: "群聊、任务委派、部门和角色库。",
    },
  },
  panels: [
    {
      id: "memo",
      order: 30,
      label: { en: "Memo", zh: "纪要" },
      icon: NotebookPen,
      Component: lazy(async () => ({ default: (await import("./MemoPanel.tsx")).MemoPanel })),
    },
  ],
  settingsPages: [
    {
      id: "budgets",
      order: 35,
      label: { en: "Budgets", zh: "额度" },
      icon: Coins,
      Component: lazy(async () => ({ default: (await import("./BudgetsPage.tsx")).BudgetsPage })),
    },
  ],
  dialogs: {
    "new-room": lazy(async () => ({
      default: (await import("./NewRoomDialog.tsx")).NewRoomDialog,
    })),
    room: lazy(async () => ({ default: (await import("./RoomDialog.tsx")).RoomDialog })),
  },
};
