import { Shield, UserRound } from "lucide-react";
import type { Feature } from "../../app/Feature.ts";
import { BotSettingsDialog } from "./BotSettingsDialog.tsx";
import { NewBotDialog } from "./NewBotDialog.tsx";
import { PermissionsPage } from "./PermissionsPage.tsx";
import { ProfilePage } from "./ProfilePage.tsx";

export const feature: Feature = {
  dialogs: { bot: BotSettingsDialog, "new-bot": NewBotDialog },
  botPages: [
    {
      id: "profile",
      order: 0,
      label: { en: "Profile", zh: "资料" },
      icon: UserRound,
      Component: ProfilePage,
    },
    {
      id: "permissions",
      order: 20,
      label: { en: "Permissions", zh: "权限" },
      icon: Shield,
      Component: PermissionsPage,
    },
  ],
};
