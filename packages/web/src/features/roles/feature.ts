import { Share2 } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../app/Feature.ts";
import { teamCapability } from "../team/capability.ts";
import { ExportPage } from "./ExportPage.tsx";

export const feature: Feature = {
  capability: teamCapability,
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
