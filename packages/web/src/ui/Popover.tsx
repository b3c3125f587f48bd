import { Popover as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import styles from "./Popover.module.css";
import { usePortal } from "./portal.ts";

interface PopoverProps {
  readonly label: string;
  /** A button. */
  readonly trigger: ReactElement;
  /** Mounted only while the popover is open. */
  readonly children: ReactNode;
}

export const Popover = ({ label, trigger, children }: PopoverProps): ReactElement => (
  <Radix.Root>
    <Radix.Trigger asChild>{trigger}</Radix.Trigger>
    <Radix.Portal container={usePortal()}>
      <Radix.Content
        className={styles.popover}
        aria-label={label}
        align="start"
        sideOffset={6}
        collisionPadding={12}
      >
        {children}
      </Radix.Content>
    </Radix.Portal>
  </Radix.Root>
);
