import { MessagesSquare } from "lucide-react";
import type { Feature } from "../../app/Feature.ts";
import { ChatPage } from "./ChatPage.tsx";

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
};
