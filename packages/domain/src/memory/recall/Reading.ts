import { Best } from "./Best.ts";
import type { TermPostings } from "./Postings.ts";
import type { Bin, Indexed, RecallIndex, RecallPlace } from "./RecallIndex.ts";

const k1 = 1.2;
const b = 0.6;

/** An index as one reader sees it. What they may not read counts for nothing, not even in rarity. */
export class Reading {
  readonly index: RecallIndex;
  readonly bins: ReadonlyArray<Bin>;
  readonly size: number;
  readonly #mayRead: (place: RecallPlace) => boolean;
  readonly #readable: Uint8Array;
  readonly #meanLength: number;

  constructor(index: RecallIndex, mayRead: (place: RecallPlace) => boolean) {
    this.index = index;
    this.#mayRead = mayRead;
    this.bins = index.bins.filter(({ items, place }) => items > 0 && mayRead(place));
    this.size = this.bins.reduce((sum, { items }) => sum + items, 0);
    this.#meanLength = this.bins.reduce((sum, { terms }) => sum + terms, 0) / this.size || 1;
    this.#readable = new Uint8Array(index.bins.length + 1);
    for (const { number } of this.bins) this.#readable[number] = 1;
  }

  /** A part of what this reader sees. */
  only(isKept: (place: RecallPlace) => boolean): Reading {
    return new Reading(this.index, (place) => isKept(place) && this.#mayRead(place));
  }

  has(slot: number): boolean {
    return this.#readable[this.index.binNumbers[slot] ?? 0] === 1;
  }

  rarity(holders: number): number {
    return Math.log(1 + (this.size - holders + 0.5) / (holders + 0.5));
  }

  /**
   * The readable items that hold a term, each with BM25's factor for how much of it they hold. The
   * next call overwrites the result.
   */
  holders({ size, runs }: TermPostings): { slots: Int32Array; strengths: Float32Array } {
    const { lengths, scratch } = this.index;
    const slots = scratch.integers("slots", size);
    const strengths = scratch.floats("strengths", size);
    const perTerm = (k1 * b) / this.#meanLength;
    let found = 0;
    for (const { segment, from, to } of runs) {
      const { firstSlot, entries } = segment;
      for (let at = from; at < to; at++) {
        const entry = entries[at] ?? 0;
        const slot = firstSlot + (entry >> 4);
        if (!this.has(slot)) continue;
        const count = entry & 15;
        slots[found] = slot;
        strengths[found++] =
          (count * (k1 + 1)) / (count + k1 * (1 - b) + perTerm * (lengths[slot] ?? 0));
      }
    }
    return { slots: slots.subarray(0, found), strengths };
  }

  /** The wanted items with the highest scores above zero, best first. */
  best(scores: Float32Array, count: number, isWanted: (item: Indexed) => boolean): Array<Indexed> {
    const { items } = this.index;
    const best = new Best<Indexed>(count);
    if (this.size === 0) return [];
    let floor = 0;
    for (let slot = 0; slot < scores.length; slot++) {
      const score = scores[slot] ?? 0;
      if (score <= floor || !this.has(slot)) continue;
      const item = items[slot];
      if (item && isWanted(item)) best.offer(item, score);
      floor = best.floor;
    }
    return best.values();
  }
}
