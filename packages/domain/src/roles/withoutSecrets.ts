import { holdsSecret } from "../rooms/sharing.ts";
import type { Team } from "./Team.ts";

const mark = "[removed]";

/** A private key's own lines look like nothing, so they go with the line that announces them. */
const keyBlock = /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----)(?:\s+[\w+/=]{16,})+(?:\s+[\w+/=]+)?/g;

const scrub = (text: string): string =>
  holdsSecret(text)
    ? text.replaceAll(keyBlock, "$1").replaceAll(/.+/g, (line) => (holdsSecret(line) ? mark : line))
    : text;

/** Blanks each line of a role or of instructions that seems to hold a key or a password. */
export const withoutSecrets = (team: Team): { team: Team; scrubbed: ReadonlyArray<string> } => {
  const scrubbed: Array<string> = [];
  const bots = team.bots.map((bot) => {
    const { role = "", instructions = "" } = bot;
    const clean = { role: scrub(role), instructions: scrub(instructions) };
    if (clean.role !== role || clean.instructions !== instructions) scrubbed.push(bot.name);
    return { ...bot, ...clean };
  });
  return { team: { ...team, bots }, scrubbed };
};
