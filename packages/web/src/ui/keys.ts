import type { KeyboardEvent } from "react";

/** Safari ends composition before the key that ended it arrives, and marks it only by this code. */
const inputMethodKeyCode = 229;

/** Whether the key belongs to an input method, such as the Enter that picks a Chinese word. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.nativeEvent.isComposing || event.nativeEvent.keyCode === inputMethodKeyCode;

export const isPlainEnter = (event: KeyboardEvent): boolean =>
  event.key === "Enter" && !event.shiftKey && !isComposing(event);
