import { hash } from "node:crypto";
import { type Stamp, stampAfter, type TranscriptLine } from "@dsh-crew/domain";

export interface PlannedLine {
  readonly line: TranscriptLine;
  readonly time: number;
  readonly stamp: Stamp;
}

/**
 * An imported message was begun on no device, so its stamp ends with its line's fingerprint instead.
 * That is how a later import knows the line, and why no session takes the message for its own.
 */
export const fingerprintIn = (stamp: Stamp): string => stamp.slice(stamp.lastIndexOf("-") + 1);

/** What tells a line from another with the same words: its id, its time or the line before it. */
const identityOf = (line: TranscriptLine, previous: TranscriptLine | undefined): string =>
  JSON.stringify([line.speaker, line.text, line.id ?? line.time ?? [previous?.text]]);

const fingerprintOf = (text: string): string => hash("sha256", text).slice(0, 20);

/**
 * Puts one session's lines in order: by time, then as in the file. A line with no time takes that of
 * the line before it. Nothing sorts after `now`, where the conversation goes on.
 */
export const planSession = function* (
  lines: ReadonlyArray<TranscriptLine>,
  now: number,
): Generator<void, Array<PlannedLine>> {
  const repeats = new Map<string, number>();
  const timed: Array<{ line: TranscriptLine; time: number; fingerprint: string }> = [];
  let time = lines.find((line) => line.time !== undefined)?.time ?? now;
  for (const [index, line] of lines.entries()) {
    time = line.time ?? time;
    const first = fingerprintOf(identityOf(line, lines[index - 1]));
    const repeat = repeats.get(first) ?? 0;
    repeats.set(first, repeat + 1);
    if (repeat === 0) timed.push({ line, time, fingerprint: first });
    else if (line.id === undefined) {
      timed.push({ line, time, fingerprint: fingerprintOf(`${first} ${repeat}`) });
    }
    yield;
  }

  const planned: Array<PlannedLine> = [];
  for (const entry of timed.toSorted((a, b) => a.time - b.time)) {
    const at = Math.max(0, Math.min(entry.time, now - 1));
    const stamp = stampAfter(planned.at(-1)?.stamp, at, entry.fingerprint);
    planned.push({ line: entry.line, time: entry.time, stamp });
    yield;
  }
  return planned;
};
