import { type ReactElement, type ReactNode, useId } from "react";
import styles from "./AvatarPicker.module.css";

interface SwatchesProps<Value> {
  readonly label: string;
  readonly swatches: ReadonlyArray<{ value: Value; label: string; picture: ReactNode }>;
  readonly chosen: Value | undefined;
  readonly onPick: (value: Value) => void;
}

/** Radio buttons that show as small pictures. */
export const Swatches = <Value extends string>(props: SwatchesProps<Value>): ReactElement => {
  const name = useId();
  return (
    <div className={styles.row} role="radiogroup" aria-label={props.label}>
      {props.swatches.map(({ value, label, picture }) => (
        <label key={value} className={styles.swatch} title={label}>
          {picture}
          <input
            type="radio"
            name={name}
            aria-label={label}
            checked={value === props.chosen}
            onChange={() => props.onPick(value)}
          />
        </label>
      ))}
    </div>
  );
};
