import { Switch as Radix } from "radix-ui";
import { type ReactElement, useId } from "react";
import styles from "./Switch.module.css";

interface SwitchProps {
  readonly label: string;
  readonly description?: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
}

/** A labelled row for a choice that takes effect at once. */
export const Switch = (props: SwitchProps): ReactElement => {
  const id = useId();
  const descriptionId = `${id}-description`;
  return (
    <div className={styles.row}>
      <div>
        <label htmlFor={id}>{props.label}</label>
        {props.description && <p id={descriptionId}>{props.description}</p>}
      </div>
      <Radix.Root
        id={id}
        className={styles.track}
        aria-describedby={props.description ? descriptionId : undefined}
        checked={props.checked}
        disabled={props.disabled ?? false}
        onCheckedChange={props.onChange}
      >
        <Radix.Thumb className={styles.thumb} />
      </Radix.Root>
    </div>
  );
};
