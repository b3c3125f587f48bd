import { homedir } from "node:os";
import { join } from "node:path";

export const defaultHostHome = join(homedir(), ".dsh");

/** `$DSH_HOME` as the host reads it: blank counts as unset, and a leading `~` is expanded. */
export const configuredHostHome = (): string | undefined => {
  const value = process.env.DSH_HOME ?? "";
  return value.trim() === "" ? undefined : value.replace(/^~(?=$|[\\/])/, () => homedir());
};
