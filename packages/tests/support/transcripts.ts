import { Imports } from "@dsh-crew/services";
import { Effect } from "effect";

export const toJsonLines = (lines: Array<object>) =>
  lines.map((line) => `${JSON.stringify(line)}\n`).join("");

/** `count` lines, a minute apart, whose texts are `Note 0.`, `Note 1.` and so on. */
export const numberedLines = (count: number, session = "Notes") =>
  Array.from({ length: count }, (_, index) => ({
    id: `n${index}`,
    session,
    time: Date.UTC(2024, 0, 1) + index * 60_000,
    speaker: index % 2 === 0 ? "user" : "assistant",
    text: `Note ${index}.`,
  }));

/** Imports through the service, and gives how many lines were new. */
export const importLines = (lines, bot) =>
  Imports.use((imports) => Effect.flatMap(imports.stage(lines), (id) => imports.commit(id, bot)));
