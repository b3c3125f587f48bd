import { Share2 } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../app/Feature.ts";
import { ExportPage } from "./ExportPage.tsx";

export const feature: Feature = {
  capability: {
    id: "team",
    label: { en: "Team", zh: "团队" },
    description: {
      en: "Group chats, delegation, departments and the role library.",
      zh: "群聊、任务委派、部门和角色库。",
    },
  },
  botPages: [
    {
      id: "export",
      order: 900,
      label: { en: "Share", zh: "分享" },
      icon: Share2,
      Component: ExportPage,
    },
  ],
  dialogs: {
    roles: lazy(async () => ({ default: (await import("./RolesDialog.tsx")).RolesDialog })),
    "import-team": lazy(async () => ({
      default: (await import("./ImportDialog.tsx")).ImportDialog,
    })),
  },
};
