import { clsx } from "clsx";
import { type KeyboardEvent, type ReactElement, useRef } from "react";
import styles from "./ResizeHandle.module.css";

interface ResizeHandleProps {
  readonly label: string;
  /** A width in pixels. */
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
  /**
   * How much the width grows for each pixel moved to the right: 1 on a pane's right edge, -1 on
   * its left edge, 2 or -2 on the edges of a centred column.
   */
  readonly direction: number;
  readonly className?: string | undefined;
}

const keyStep = 16;

/** Lies over the edge of its parent that `direction` names. The parent must be positioned. */
export const ResizeHandle = (props: ResizeHandleProps): ReactElement => {
  const { value, min, max, direction } = props;
  const grip = useRef({ x: 0, value });
  const resize = (width: number): void =>
    props.onChange(Math.round(Math.min(max, Math.max(min, width))));

  const resizeByKey = (event: KeyboardEvent): void => {
    const step = keyStep * direction;
    const widths = { ArrowLeft: value - step, ArrowRight: value + step, Home: min, End: max };
    if (!Object.hasOwn(widths, event.key)) return;
    event.preventDefault();
    resize(widths[event.key as keyof typeof widths]);
  };

  return (
    <div
      className={clsx(styles.handle, props.className)}
      data-edge={direction > 0 ? "right" : "left"}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- An `hr` is not a control.
      role="separator"
      tabIndex={0}
      aria-label={props.label}
      aria-orientation="vertical"
      aria-valuenow={value}
      aria-valuemin={min}
      aria-valuemax={max}
      onKeyDown={resizeByKey}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = { x: event.clientX, value };
      }}
      onPointerMove={(event) => {
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
        resize(grip.current.value + (event.clientX - grip.current.x) * direction);
      }}
    />
  );
};
