import type { ReactElement } from "react";
import { CopyButton } from "../../ui/CopyButton.tsx";
import styles from "./Folders.module.css";

export const FolderPath = ({ path }: { path: string }): ReactElement => (
  <div className={styles.path}>
    <code>{path}</code>
    <CopyButton value={path} />
  </div>
);
