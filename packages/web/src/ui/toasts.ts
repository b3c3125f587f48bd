import type { Localized } from "@dsh-crew/domain";
import { create } from "zustand";

interface Toast {
  readonly id: number;
  readonly text: Localized;
  readonly tone: "info" | "error";
}

export const useToasts = create<{ toasts: ReadonlyArray<Toast> }>(() => ({ toasts: [] }));

let lastId = 0;

export const toast = (text: Localized, tone: Toast["tone"] = "info"): void =>
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((shown) => shown.text.en !== text.en), { id: ++lastId, text, tone }],
  }));

export const dismissToast = (id: number): void =>
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.id !== id) }));
