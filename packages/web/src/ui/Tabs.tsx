import type { LucideIcon } from "lucide-react";
import { Tabs as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { ErrorBoundary } from "./States.tsx";
import styles from "./Tabs.module.css";

interface Tab {
  readonly id: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly content: ReactNode;
}

interface SideTabsProps {
  readonly tabs: ReadonlyArray<Tab>;
  /** An unknown id shows the first tab. */
  readonly current: string | null;
  readonly onChange: (id: string) => void;
}

/** Pages listed down the side, or across the top when narrow. */
export const SideTabs = ({ tabs, current, onChange }: SideTabsProps): ReactElement => (
  <Radix.Root
    className={styles.root}
    orientation="vertical"
    value={(tabs.find((tab) => tab.id === current) ?? tabs[0])?.id ?? ""}
    onValueChange={onChange}
  >
    <Radix.List className={styles.list}>
      {tabs.map(({ id, label, icon: Icon }) => (
        <Radix.Trigger key={id} value={id} className={styles.tab}>
          <Icon size={16} strokeWidth={1.75} />
          {label}
        </Radix.Trigger>
      ))}
    </Radix.List>
    {/* Hidden pages stay mounted, so that looking at another one loses nothing typed. */}
    {tabs.map(({ id, content }) => (
      <Radix.Content key={id} value={id} className={styles.page} forceMount>
        <ErrorBoundary>{content}</ErrorBoundary>
      </Radix.Content>
    ))}
  </Radix.Root>
);
