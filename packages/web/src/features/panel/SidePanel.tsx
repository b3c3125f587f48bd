import { PanelRight, X } from "lucide-react";
import { Tabs } from "radix-ui";
import { createRef, type ReactNode, Suspense } from "react";
import { flushSync } from "react-dom";
import type { ConversationProps } from "../../app/Feature.ts";
import { useEntries } from "../../app/registry.ts";
import { IconButton } from "../../ui/Button.tsx";
import { useText } from "../../ui/language.ts";
import { ResizeHandle } from "../../ui/ResizeHandle.tsx";
import { ErrorBoundary, LoadingState } from "../../ui/States.tsx";
import { usePreference } from "../../ui/usePreference.ts";
import styles from "./SidePanel.module.css";
import { usePanelOpen } from "./usePanel.ts";

const text = {
  panel: { en: "Side panel", zh: "侧边栏" },
  close: { en: "Close the side panel", zh: "收起侧边栏" },
  resize: { en: "Side panel width", zh: "侧边栏宽度" },
};

const widths = { min: 280, max: 640, initial: 340 };

// Focus follows the panel in and out, because in a narrow window it covers its own button.
const headerButton = createRef<HTMLButtonElement>();
const tabList = createRef<HTMLDivElement>();

const useIsOpen = (): [boolean, (isOpen: boolean) => void] => {
  const [isOpen, setOpen] = usePanelOpen();
  const setOpenAndFocus = (opens: boolean): void => {
    flushSync(() => setOpen(opens));
    const currentTab = tabList.current?.querySelector<HTMLElement>("[aria-selected=true]");
    (opens ? currentTab : headerButton.current)?.focus();
  };
  return [isOpen, setOpenAndFocus];
};

export const PanelButton = (): ReactNode => {
  const t = useText();
  const [isOpen, setOpen] = useIsOpen();
  if (useEntries("panels").length === 0) return null;
  return (
    <IconButton
      ref={headerButton}
      icon={PanelRight}
      label={t(text.panel)}
      tooltipSide="bottom"
      aria-expanded={isOpen}
      onClick={() => setOpen(!isOpen)}
    />
  );
};

/** Shows the features' `panels` as tabs. Only the one in view is mounted. */
export const SidePanel = (conversation: ConversationProps): ReactNode => {
  const t = useText();
  const panels = useEntries("panels");
  const [isOpen, setOpen] = useIsOpen();
  const [width, setWidth] = usePreference("panel.width", widths.initial);
  const [chosen, choose] = usePreference("panel.tab", "");
  const current = panels.find(({ id }) => id === chosen) ?? panels[0];
  if (!isOpen || !current) return null;

  return (
    <Tabs.Root asChild value={current.id} onValueChange={choose}>
      <aside className={styles.panel} style={{ flexBasis: width }} aria-label={t(text.panel)}>
        <div className={styles.header}>
          <Tabs.List ref={tabList} className={styles.tabs}>
            {panels.map(({ id, label, icon: Icon }) => (
              <Tabs.Trigger key={id} value={id} className={styles.tab}>
                <Icon size={15} strokeWidth={1.75} />
                {t(label)}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <IconButton
            icon={X}
            label={t(text.close)}
            tooltipSide="bottom"
            onClick={() => setOpen(false)}
          />
        </div>
        {panels.map(({ id, Component }) => (
          <Tabs.Content key={id} value={id} className={styles.content}>
            <ErrorBoundary key={conversation.room.id}>
              <Suspense fallback={<LoadingState />}>
                <Component {...conversation} />
              </Suspense>
            </ErrorBoundary>
          </Tabs.Content>
        ))}
        <ResizeHandle
          className={styles.handle}
          label={t(text.resize)}
          value={width}
          min={widths.min}
          max={widths.max}
          direction={-1}
          onChange={setWidth}
        />
      </aside>
    </Tabs.Root>
  );
};
