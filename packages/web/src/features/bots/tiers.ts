import type { Localized, Tier } from "@dsh-crew/domain";
import { Eye, type LucideIcon, ShieldAlert, ShieldCheck } from "lucide-react";

interface TierLook {
  readonly icon: LucideIcon;
  readonly label: Localized;
  readonly description: Localized;
}

export const tierLooks: Record<Tier, TierLook> = {
  view: {
    icon: Eye,
    label: { en: "View only", zh: "仅查看" },
    description: {
      en: "Reads and searches. Runs no commands and changes nothing.",
      zh: "只能读取和搜索，不运行命令，也不做任何修改。",
    },
  },
  ask: {
    icon: ShieldCheck,
    label: { en: "Ask first", zh: "先问我" },
    description: {
      en: "Writes in its own folder. Asks before any command, or any change elsewhere.",
      zh: "可以写入自己的文件夹；运行命令或修改别处之前，会先征求你的同意。",
    },
  },
  full: {
    icon: ShieldAlert,
    label: { en: "Full access", zh: "完全访问" },
    description: {
      en: "Runs commands and changes files anywhere, without asking.",
      zh: "无需询问，即可运行命令、修改任何位置的文件。",
    },
  },
};
