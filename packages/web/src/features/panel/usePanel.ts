import { usePreference } from "../../ui/usePreference.ts";

/** The windows in which the panel covers the conversation, as in `SidePanel.module.css`. */
const narrowWindow = "(width < 1000px)";

export const usePanelOpen = (): [boolean, (isOpen: boolean) => void] =>
  usePreference("panel.open", false);

/** Gives a function that closes the panel if it is in the conversation's way. */
export const useRevealConversation = (): (() => void) => {
  const [, setOpen] = usePanelOpen();
  return () => {
    if (matchMedia(narrowWindow).matches) setOpen(false);
  };
};
