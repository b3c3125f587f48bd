import { LoaderCircle } from "lucide-react";
import type { ReactElement } from "react";
import styles from "./States.module.css";

export const Spinner = ({ size = 15 }: { size?: number }): ReactElement => (
  <LoaderCircle className={styles.spinner} size={size} />
);
