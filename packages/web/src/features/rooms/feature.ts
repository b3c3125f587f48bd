import { Coins, NotebookPen } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../app/Feature.ts";
import { teamCapability } from "../team/capability.ts";

export const feature: Feature = {
  capability: teamCapability,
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
