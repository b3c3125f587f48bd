/**
 * A hybrid logical clock reading: `milliseconds-counter-device`, in fixed-width hex.
 * Stamps order as plain strings, across devices too.
 */
export type Stamp = string;

const maxCounter = 0xffff;

const format = (millis: number, counter: number, device: string): Stamp =>
  `${millis.toString(16).padStart(12, "0")}-${counter.toString(16).padStart(4, "0")}-${device}`;

/** A stamp later than `last`, even when the wall clock stands still or runs backwards. */
export const stampAfter = (last: Stamp | undefined, now: number, device: string): Stamp => {
  if (last === undefined) return format(now, 0, device);
  const millis = Number.parseInt(last.slice(0, 12), 16);
  const counter = Number.parseInt(last.slice(13, 17), 16);
  if (now > millis) return format(now, 0, device);
  return counter < maxCounter ? format(millis, counter + 1, device) : format(millis + 1, 0, device);
};
