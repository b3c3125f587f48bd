import {
  type InputHTMLAttributes,
  type ReactElement,
  type ReactNode,
  type SelectHTMLAttributes,
  type TextareaHTMLAttributes,
  useId,
} from "react";
import { errorText } from "../data/client.ts";
import styles from "./Form.module.css";
import { isComposing } from "./keys.ts";
import { useText } from "./language.ts";

/** The Enter that ends composition never submits it. */
export const Form = (props: { onSubmit: () => void; children: ReactNode }): ReactElement => (
  <form
    className={styles.form}
    noValidate
    onKeyDownCapture={(event) => {
      if (event.key === "Enter" && isComposing(event)) event.preventDefault();
    }}
    onSubmit={(event) => {
      event.preventDefault();
      event.stopPropagation();
      props.onSubmit();
    }}
  >
    {props.children}
  </form>
);

/** Laid out like a `Form`, for fields that save themselves. */
export const Fields = ({ children }: { children: ReactNode }): ReactElement => (
  <div className={styles.form}>{children}</div>
);

/** Short fields side by side, for as long as they fit. */
export const FieldRow = ({ children }: { children: ReactNode }): ReactElement => (
  <div className={styles.row}>{children}</div>
);

/** The part of a mutation that a form shows. */
export interface Saving {
  readonly isPending: boolean;
  readonly error: unknown;
}

/** Shows nothing while there is no error. */
export const FormError = ({ error }: { error: unknown }): ReactNode => {
  const t = useText();
  if (!error) return null;
  return (
    <p className={styles.error} role="alert">
      {t(errorText(error))}
    </p>
  );
};

export const Hint = ({ id, children }: { id?: string; children: ReactNode }): ReactElement => (
  <p id={id} className={styles.hint}>
    {children}
  </p>
);

interface Labelled {
  readonly label: string;
  readonly hint?: string;
  readonly onChange: (value: string) => void;
}

type Control<Attributes> = Labelled & Omit<Attributes, "onChange">;

interface ControlProps {
  readonly id: string;
  readonly className: string | undefined;
  readonly "aria-describedby": string | undefined;
  readonly onChange: (event: { target: { value: string } }) => void;
}

const Field = (
  props: Labelled & { control: (wiring: ControlProps) => ReactNode },
): ReactElement => {
  const id = useId();
  const hintId = `${id}-hint`;
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{props.label}</label>
      {props.control({
        id,
        className: styles.control,
        "aria-describedby": props.hint ? hintId : undefined,
        onChange: (event) => props.onChange(event.target.value),
      })}
      {props.hint && <Hint id={hintId}>{props.hint}</Hint>}
    </div>
  );
};

const nativeProps = <Props extends Labelled>(props: Props): Omit<Props, keyof Labelled> => {
  const { label: _label, hint: _hint, onChange: _onChange, ...rest } = props;
  return rest;
};

export const TextField = (props: Control<InputHTMLAttributes<HTMLInputElement>>): ReactElement => (
  <Field
    {...props}
    control={(wiring) => <input autoComplete="off" {...nativeProps(props)} {...wiring} />}
  />
);

export const TextArea = (
  props: Control<TextareaHTMLAttributes<HTMLTextAreaElement>>,
): ReactElement => (
  <Field {...props} control={(wiring) => <textarea {...nativeProps(props)} {...wiring} />} />
);

export const SelectField = (
  props: Control<SelectHTMLAttributes<HTMLSelectElement>>,
): ReactElement => (
  <Field {...props} control={(wiring) => <select {...nativeProps(props)} {...wiring} />} />
);
