import { Network, UsersRound } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../app/Feature.ts";
import { teamCapability } from "./capability.ts";
import { teamWords } from "./words.ts";

export const feature: Feature = {
  capability: teamCapability,
  pages: [
    {
      id: "team",
      order: 5,
      label: teamWords.team,
      icon: UsersRound,
      Component: lazy(async () => ({ default: (await import("./TeamPage.tsx")).TeamPage })),
    },
  ],
  botPages: [
    {
      id: "department",
      order: 30,
      label: teamWords.department,
      icon: Network,
      Component: lazy(async () => ({
        default: (await import("./DepartmentPage.tsx")).DepartmentPage,
      })),
    },
  ],
  dialogs: {
    pair: lazy(async () => ({ default: (await import("./PairDialog.tsx")).PairDialog })),
    "new-department": lazy(async () => ({
      default: (await import("./NewDepartmentDialog.tsx")).NewDepartmentDialog,
    })),
  },
};
