import { clsx } from "clsx";
import { ListFilter } from "lucide-react";
import { type KeyboardEvent, type ReactElement, type RefObject, useEffect } from "react";
import { isComposing, isPlainEnter } from "../../ui/keys.ts";
import styles from "./FilterField.module.css";

interface FilterFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  /** Opens the first match. */
  readonly onEnter: () => void;
  readonly className?: string | undefined;
}

/** Narrows a list, until Enter picks from it or Escape shows it all again. */
export const FilterField = ({
  label,
  value,
  onChange,
  onEnter,
  className,
}: FilterFieldProps): ReactElement => {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isPlainEnter(event)) {
      onEnter();
      onChange("");
    }
    if (event.key === "Escape" && !isComposing(event)) onChange("");
  };
  return (
    <label className={clsx(styles.field, className)}>
      <ListFilter size={14} strokeWidth={1.75} />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKeyDown}
      />
    </label>
  );
};

/** Lets the up and down arrows move through a list's filter and links. */
export const useArrowKeys = (list: RefObject<HTMLElement>): void =>
  useEffect(() => {
    const element = list.current;
    const move = (event: globalThis.KeyboardEvent): void => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!element || !step || event.isComposing || event.altKey || event.metaKey) return;
      const stops = [...element.querySelectorAll<HTMLElement>("input, a")];
      const at = stops.findIndex((stop) => stop === event.target);
      if (at < 0) return;
      event.preventDefault();
      stops[at + step]?.focus();
    };
    element?.addEventListener("keydown", move);
    return () => element?.removeEventListener("keydown", move);
  }, [list]);
