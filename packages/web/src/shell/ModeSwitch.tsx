import { BotMessageSquare } from "lucide-react";
import { type ReactElement, useSyncExternalStore } from "react";
import { enterBotMode } from "./botMode.ts";
import type { Shell } from "./Shell.ts";

const label = { en: "Bot mode", zh: "Bot 模式" };

/** The row in DSH's sidebar that leads to Bot mode. `wide` is false when the sidebar is a rail. */
export const ModeSwitch = ({ shell, wide }: { shell: Shell; wide: boolean }): ReactElement => {
  const language = useSyncExternalStore(shell.onLanguageChange, shell.language);
  return (
    <button
      type="button"
      className="dsh-crew-switch"
      data-wide={wide}
      aria-label={label[language]}
      title={wide ? undefined : label[language]}
      onClick={enterBotMode}
    >
      <BotMessageSquare size={wide ? 16 : 18} strokeWidth={1.75} />
      {wide && label[language]}
    </button>
  );
};
