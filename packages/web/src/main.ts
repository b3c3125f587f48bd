import type { BotModeModule } from "./shell/Shell.ts";

/** Vite fetches a chunk's stylesheet only on a dynamic import, so the entry is this thin hop. */
export const mount: BotModeModule["mount"] = async (element, shell) =>
  (await import("./app/mount.tsx")).mountApp(element, shell);
