import { type ReactElement, useId } from "react";
import styles from "./Form.module.css";

interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly description?: string | undefined;
}

interface ChoicesProps<Value> {
  readonly legend: string;
  readonly choices: ReadonlyArray<Choice<Value>>;
  readonly chosen: ReadonlyArray<Value>;
  readonly multiple?: boolean;
  /** Side by side, for a few short choices. */
  readonly inRow?: boolean;
  /** With `multiple`, picking a chosen value means unpicking it. */
  readonly onPick: (value: Value) => void;
}

/** Radio buttons or checkboxes, each with room for a line of explanation. */
export const Choices = <Value extends string>(props: ChoicesProps<Value>): ReactElement => {
  const name = useId();
  return (
    <fieldset className={styles.choices} data-in-row={props.inRow}>
      <legend>{props.legend}</legend>
      {props.choices.map(({ value, label, description }) => (
        <label key={value} className={styles.choice}>
          <input
            type={props.multiple ? "checkbox" : "radio"}
            name={name}
            checked={props.chosen.includes(value)}
            onChange={() => props.onPick(value)}
          />
          <span>{label}</span>
          {description && <small>{description}</small>}
        </label>
      ))}
    </fieldset>
  );
};
