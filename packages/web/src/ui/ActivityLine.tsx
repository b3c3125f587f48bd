import type { ReactElement, ReactNode } from "react";
import styles from "./ActivityLine.module.css";
import { Elapsed } from "./Elapsed.tsx";

interface ActivityLineProps {
  readonly icon: ReactNode;
  readonly since: number | undefined;
  readonly children: ReactNode;
}

/** What is being done, and for how long. */
export const ActivityLine = ({ icon, since, children }: ActivityLineProps): ReactElement => (
  <div className={styles.status}>
    {icon}
    <output>{children}</output>
    {since !== undefined && <Elapsed since={since} />}
  </div>
);
