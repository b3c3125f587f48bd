import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import styles from "./Card.module.css";

interface CardFrameProps {
  readonly icon: LucideIcon;
  readonly title: string;
  /** How it was settled. Absent while it waits for the user. */
  readonly outcome: string | undefined;
  readonly children: ReactNode;
}

export const CardFrame = ({
  icon: Icon,
  title,
  outcome,
  children,
}: CardFrameProps): ReactElement => (
  <fieldset className={styles.card} data-open={outcome === undefined} aria-label={title}>
    <div className={styles.title}>
      <Icon size={16} strokeWidth={1.75} />
      <strong>{title}</strong>
      {outcome && <span>{outcome}</span>}
    </div>
    {children}
  </fieldset>
);

export const CardNote = ({ children }: { children: ReactNode }): ReactElement => (
  <p className={styles.note}>{children}</p>
);
