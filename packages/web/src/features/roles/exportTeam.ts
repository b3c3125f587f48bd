import type { BotId, Language, RoomId } from "@dsh-crew/domain";
import { Array } from "effect";
import { callRpc, errorText } from "../../data/client.ts";
import { toast } from "../../ui/toasts.ts";

/** Never rejects: a failure becomes a toast. */
const save = async (exporting: Promise<{ name: string; text: string }>): Promise<void> => {
  try {
    const { name, text } = await exporting;
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `${name}.crew.json` }).click();
    URL.revokeObjectURL(href);
  } catch (error) {
    toast(errorText(error), "error");
  }
};

/** Built-in names are written in the language that Bot mode is shown in. */
const shownLanguage = (): Language => (document.querySelector(".crew:lang(zh)") ? "zh" : "en");

/** Downloads these bots with their specialists. */
export const exportBots = async (ids: ReadonlyArray<BotId>): Promise<void> => {
  if (!Array.isReadonlyArrayNonEmpty(ids)) return;
  await save(callRpc("teams.exportBots", { ids, language: shownLanguage() }));
};

/** Downloads a room with its members. */
export const exportRoom = (id: RoomId): Promise<void> =>
  save(callRpc("teams.exportRoom", { id, language: shownLanguage() }));
