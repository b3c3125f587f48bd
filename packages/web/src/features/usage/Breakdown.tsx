import { allTokens, type UsageTotal } from "@dsh-crew/domain";
import type { ReactElement } from "react";
import { useLanguage, useText } from "../../ui/language.ts";
import { Bar } from "./Bar.tsx";
import styles from "./Charts.module.css";
import { figures } from "./figures.ts";

export interface Row {
  readonly key: string;
  readonly name: string;
  readonly note?: string;
  readonly total: UsageTotal;
}

/** A table of totals, each with its bar. */
export const Breakdown = (props: { heading: string; rows: ReadonlyArray<Row> }): ReactElement => {
  const t = useText();
  const language = useLanguage();
  const scale = Math.max(...props.rows.map(({ total }) => allTokens(total)));
  return (
    <table className={styles.table} aria-label={props.heading}>
      <thead>
        <tr>
          <th scope="col">{props.heading}</th>
          {figures.map(({ label }) => (
            <th key={label.en} scope="col">
              {t(label)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.rows.map(({ key, name, note, total }) => (
          <tr key={key}>
            <th scope="row">
              {name} {note && <small>{note}</small>}
              <Bar usage={total} scale={scale} grows="right" />
            </th>
            {figures.map((figure) => (
              <td key={figure.label.en}>{figure.format(total, language)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
};
