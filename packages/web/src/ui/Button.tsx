import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import { Tooltip } from "radix-ui";
import { type ButtonHTMLAttributes, forwardRef } from "react";
import styles from "./Button.module.css";
import { usePortal } from "./portal.ts";
import { Spinner } from "./Spinner.tsx";

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly variant?: "primary" | "secondary" | "quiet" | "danger";
  readonly size?: "normal" | "small";
  readonly icon?: LucideIcon;
  /** Shows a spinner and ignores clicks. */
  readonly busy?: boolean;
}

export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { variant = "secondary", size = "normal", icon: Icon, busy = false, ...props },
  ref,
) {
  return (
    <button
      type="button"
      {...props}
      ref={ref}
      className={clsx(styles.button, props.className)}
      data-variant={variant}
      data-size={size}
      disabled={busy || props.disabled}
    >
      {busy ? <Spinner /> : Icon && <Icon size={size === "small" ? 15 : 17} strokeWidth={1.75} />}
      {props.children}
    </button>
  );
});

interface IconButtonProps extends Omit<ButtonProps, "children"> {
  readonly icon: LucideIcon;
  /** Read by screen readers, and shown as a tooltip. */
  readonly label: string;
  readonly tooltipSide?: "top" | "right" | "bottom";
}

export const IconButton = forwardRef<HTMLButtonElement, IconButtonProps>(function IconButton(
  { label, tooltipSide = "top", variant = "quiet", className, ...props },
  ref,
) {
  const container = usePortal();
  return (
    <Tooltip.Root disableHoverableContent>
      {/* Focus that a script moves here, as when a dialog closes, should not raise the tooltip. */}
      <Tooltip.Trigger
        asChild
        onFocus={(event) => event.currentTarget.matches(":focus-visible") || event.preventDefault()}
      >
        <Button
          {...props}
          ref={ref}
          variant={variant}
          aria-label={label}
          className={clsx(styles.square, className)}
        />
      </Tooltip.Trigger>
      <Tooltip.Portal container={container}>
        <Tooltip.Content className={styles.tooltip} side={tooltipSide} sideOffset={6}>
          {label}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
});
