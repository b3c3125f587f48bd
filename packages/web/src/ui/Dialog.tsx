import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useState } from "react";
import { Button, IconButton } from "./Button.tsx";
import styles from "./Dialog.module.css";
import { useText } from "./language.ts";
import { isComposing } from "./keys.ts";
import { usePortal } from "./portal.ts";

const text = {
  close: { en: "Close", zh: "关闭" },
  cancel: { en: "Cancel", zh: "取消" },
};

export interface DialogProps {
  readonly title: string;
  readonly size?: "small" | "medium" | "large" | "document";
  readonly role?: "dialog" | "alertdialog";
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open for as long as it is mounted. A stray click outside does not close it and lose the input. */
export const Dialog = (props: DialogProps): ReactElement => {
  const t = useText();
  const [opener] = useState(() => document.activeElement);
  useEffect(() => () => void setTimeout(() => refocus(opener)), [opener]);

  return (
    <Radix.Root open onOpenChange={props.onClose}>
      <Radix.Portal container={usePortal()}>
        <Radix.Overlay className={styles.overlay}>
          <Radix.Content
            className={styles.dialog}
            data-size={props.size ?? "medium"}
            role={props.role ?? "dialog"}
            aria-describedby={undefined}
            onOpenAutoFocus={keepFocusOffClose}
            onInteractOutside={(event) => event.preventDefault()}
            onKeyDown={(event) => isUnheardEscape(event) && props.onClose()}
          >
            <Radix.Title className={styles.title}>{props.title}</Radix.Title>
            <div className={styles.body}>{props.children}</div>
            <Radix.Close asChild>
              <IconButton className={styles.close} icon={X} label={t(text.close)} />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
};

/** With no other control yet, Close would take the focus and show its tooltip. */
const keepFocusOffClose = (event: Event): void => {
  const dialog = event.currentTarget;
  if (!(dialog instanceof HTMLElement)) return;
  if (dialog.querySelectorAll("button, input, select, textarea").length > 1) return;
  event.preventDefault();
  dialog.focus();
};

/** Radix gives Escape only to its newest layer, which may be a toast. A menu's is not ours. */
const isUnheardEscape = (event: KeyboardEvent<HTMLElement>): boolean =>
  event.key === "Escape" &&
  !event.defaultPrevented &&
  !isComposing(event) &&
  event.target instanceof Node &&
  event.currentTarget.contains(event.target);

/** Gives focus back to what opened the dialog, unless something else has taken it since. */
const refocus = (opener: Element | null): void => {
  if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
};

export const DialogActions = ({ children }: { children: ReactNode }): ReactElement => (
  <div className={styles.actions}>{children}</div>
);

export const CancelButton = (): ReactElement => {
  const t = useText();
  return (
    <Radix.Close asChild>
      <Button>{t(text.cancel)}</Button>
    </Radix.Close>
  );
};

interface ConfirmDialogProps extends Pick<DialogProps, "title" | "onClose" | "children"> {
  readonly confirmLabel: string;
  readonly busy?: boolean;
  readonly onConfirm: () => void;
}

/** For what cannot be undone. Focus starts on Cancel. */
export const ConfirmDialog = (props: ConfirmDialogProps): ReactElement => (
  <Dialog title={props.title} size="small" role="alertdialog" onClose={props.onClose}>
    <div className={styles.warning}>{props.children}</div>
    <DialogActions>
      <CancelButton />
      <Button variant="danger" busy={props.busy ?? false} onClick={props.onConfirm}>
        {props.confirmLabel}
      </Button>
    </DialogActions>
  </Dialog>
);
