import { allTokens, type Usage } from "@dsh-crew/domain";
import type { ReactElement } from "react";
import { useText } from "../../ui/language.ts";
import styles from "./Charts.module.css";
import { series } from "./figures.ts";

interface BarProps {
  readonly usage: Usage;
  /** The tokens that would fill all the room it has. */
  readonly scale: number;
  readonly grows: "up" | "right";
}

/** One stacked bar. The figures that it draws are always given as text too. */
export const Bar = ({ usage, scale, grows }: BarProps): ReactElement => {
  const length = `${(100 * allTokens(usage)) / Math.max(scale, 1)}%`;
  return (
    <span
      className={styles.bar}
      data-grows={grows}
      style={grows === "up" ? { height: length } : { width: length }}
    >
      {series
        .filter(({ field }) => usage[field] > 0)
        .map(({ field }) => (
          <span key={field} data-series={field} style={{ flexGrow: usage[field] }} />
        ))}
    </span>
  );
};

export const Legend = (): ReactElement => {
  const t = useText();
  return (
    <ul className={styles.legend}>
      {series.map(({ field, label }) => (
        <li key={field}>
          <span data-series={field} />
          {t(label)}
        </li>
      ))}
    </ul>
  );
};
