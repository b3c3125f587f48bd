import type { ReactNode } from "react";
import { useEntries } from "../../app/registry.ts";
import { closeDialog, openDialog } from "../../app/route.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/language.ts";
import { SideTabs } from "../../ui/Tabs.tsx";
import { useBot, useBotName } from "./useBots.ts";

/** A bot's settings, with the pages that the capabilities register. */
export const BotSettingsDialog = ({ params }: { params: URLSearchParams }): ReactNode => {
  const t = useText();
  const nameOf = useBotName();
  const pages = useEntries("botPages");
  const bot = useBot(params.get("bot"));
  if (!bot) return null;

  const tabs = pages.map(({ id, icon, label, Component }) => ({
    id,
    icon,
    label: t(label),
    content: <Component key={bot.id} bot={bot} />,
  }));
  return (
    <Dialog title={nameOf(bot)} size="large" onClose={closeDialog}>
      <SideTabs
        tabs={tabs}
        current={params.get("tab")}
        onChange={(tab) => openDialog("bot", { bot: bot.id, tab }, { replace: true })}
      />
    </Dialog>
  );
};
