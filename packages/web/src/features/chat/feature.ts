import { Gauge, MessagesSquare } from "lucide-react";
import type { Feature } from "../../app/Feature.ts";
import { BudgetPage } from "../threads/BudgetPage.tsx";
import { threadDialogs } from "../threads/ThreadDialogs.tsx";
import { ChatPage } from "./ChatPage.tsx";
import { SectionDialog } from "./list/SectionDialog.tsx";

export const feature: Feature = {
  pages: [
    {
      id: "chat",
      order: 0,
      label: { en: "Chats", zh: "聊天" },
      icon: MessagesSquare,
      Component: ChatPage,
    },
  ],
  settingsPages: [
    {
      id: "background",
      order: 60,
      label: { en: "Background calls", zh: "后台调用" },
      icon: Gauge,
      Component: BudgetPage,
    },
  ],
  dialogs: { section: SectionDialog, ...threadDialogs },
};
