import type { QueryTerm, RecallQuery } from "./query.ts";
import type { Reading } from "./Reading.ts";
import type { Indexed } from "./RecallIndex.ts";
import { dayMillis } from "../../units.ts";

export interface WeighedTerm extends QueryTerm {
  readonly weight: number;
  /** How many readable items hold it. */
  readonly holders: number;
  /** Its bit in an item's mask. Only the 32 rarest terms that are found have one. */
  readonly bit: number;
}

/** A speaker's name and a date have signals of their own. */
const kindWeights = { word: 1, piece: 0.6, vague: 0.6, subject: 0.5, date: 0.4, name: 0.1 };

/** Terms are read from the rarest on, while their entries fit in this. The rest say little. */
const entryBudget = 60_000;

/** People speak of a day for a few days afterwards. */
const toldWithin = 3 * dayMillis;

/** The BM25 score of every readable item for a query, and which of its terms each one holds. */
export class Matches {
  readonly terms: Array<WeighedTerm> = [];
  readonly scores: Float32Array;
  readonly #masks: Int32Array;
  readonly #bitWeights: Array<number> = [];
  readonly #totalWeight: number;
  readonly #query: RecallQuery;
  readonly #reading: Reading;
  #topScore = 1;

  constructor(reading: Reading, query: RecallQuery) {
    const { postings, items, scratch } = reading.index;
    const scores = (this.scores = scratch.floats("scores", items.length));
    const masks = (this.#masks = scratch.integers("masks", items.length));
    this.#query = query;
    this.#reading = reading;
    const rarestFirst = query.terms
      .map((term) => ({ term, found: postings.find(term.term) }))
      .toSorted((a, b) => a.found.size - b.found.size);

    let read = 0;
    for (const { term, found } of rarestFirst) {
      if (read > 0 && read + found.size > entryBudget) break;
      read += found.size;
      const { slots, strengths } = reading.holders(found);
      const weight = reading.rarity(slots.length) * kindWeights[term.kind] * Math.sqrt(term.count);
      const hasBit = slots.length > 0 && this.#bitWeights.length < 32;
      const bit = hasBit ? 1 << (this.#bitWeights.push(weight) - 1) : 0;
      this.terms.push({ ...term, weight, holders: slots.length, bit });
      for (let at = 0; at < slots.length; at++) {
        const slot = slots[at] ?? 0;
        scores[slot] = (scores[slot] ?? 0) + weight * (strengths[at] ?? 0);
        masks[slot] = (masks[slot] ?? 0) | bit;
      }
    }
    this.#totalWeight = this.terms.reduce(
      (sum, { weight, holders }) => sum + (holders && weight),
      0,
    );
  }

  /** Makes an item's score the one that `strength` is a share of. */
  measureAgainst(best: Indexed | undefined): void {
    this.#topScore = (best && this.scores[best.slot]) ?? 1;
  }

  strength(item: Indexed | undefined): number {
    return item ? Math.min(1, (this.scores[item.slot] ?? 0) / this.#topScore) : 0;
  }

  termsIn(mask: number): Array<WeighedTerm> {
    return this.terms.filter(({ bit }) => bit & mask);
  }

  mask(item: Indexed | undefined): number {
    return item ? (this.#masks[item.slot] ?? 0) : 0;
  }

  /** The share of the query, by weight, that a mask's terms make up. */
  coverage(mask: number): number {
    let covered = 0;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      covered += this.#bitWeights[31 - Math.clz32(rest & -rest)] ?? 0;
    }
    return covered && covered / this.#totalWeight;
  }

  /** Scores for the items from the periods that the query names. With no match, longer is better. */
  datedScores(): Float32Array {
    const { times, lengths, scratch } = this.#reading.index;
    const { periods } = this.#query;
    const dated = scratch.floats("dated", times.length);
    const start = Math.min(...periods.map(({ from }) => from));
    const end = Math.max(...periods.map(({ to }) => to)) + toldWithin;
    for (let slot = 0; slot < dated.length; slot++) {
      const time = times[slot] ?? 0;
      if (time < start || time >= end || this.timeliness(time) === 0) continue;
      dated[slot] = (this.scores[slot] ?? 0) + (lengths[slot] ?? 0) * 1e-6;
    }
    return dated;
  }

  /** 1 within a period that the query names, and a half just after one. */
  timeliness(time: number): number {
    let best = 0;
    for (const { from, to } of this.#query.periods) {
      if (time >= from && time < to + toldWithin) best = Math.max(best, time < to ? 1 : 0.5);
    }
    return best;
  }
}
