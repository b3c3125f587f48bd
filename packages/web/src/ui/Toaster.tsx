import { CircleAlert, CircleCheck, X } from "lucide-react";
import { Toast } from "radix-ui";
import type { ReactElement } from "react";
import { Button, IconButton } from "./Button.tsx";
import { useText } from "./language.ts";
import styles from "./Toaster.module.css";
import { dismissToast, useToasts } from "./toasts.ts";

const text = {
  notifications: { en: "Notifications", zh: "通知" },
  undo: { en: "Undo", zh: "撤销" },
  dismiss: { en: "Dismiss", zh: "关闭" },
};

export const Toaster = (): ReactElement => {
  const t = useText();
  const { toasts } = useToasts();
  return (
    <Toast.Provider duration={6000} label={t(text.notifications)}>
      {toasts.map((shown) => (
        <Toast.Root
          key={shown.id}
          className={styles.toast}
          onOpenChange={() => dismissToast(shown.id)}
        >
          {shown.tone === "error" ? (
            <CircleAlert size={17} color="var(--danger)" />
          ) : (
            <CircleCheck size={17} color="var(--success)" />
          )}
          <Toast.Description className={styles.text}>{t(shown.text)}</Toast.Description>
          {shown.undo && (
            <Toast.Action asChild altText={t(text.undo)} onClick={shown.undo}>
              <Button size="small">{t(text.undo)}</Button>
            </Toast.Action>
          )}
          <Toast.Close asChild>
            <IconButton size="small" icon={X} label={t(text.dismiss)} />
          </Toast.Close>
        </Toast.Root>
      ))}
      <Toast.Viewport className={styles.viewport} label={t(text.notifications)} />
    </Toast.Provider>
  );
};
