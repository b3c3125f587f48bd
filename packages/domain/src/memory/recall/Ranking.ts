import { linksFrom } from "./links.ts";
import { Matches } from "./Matches.ts";
import { type RecallQuery, wordsOf } from "./query.ts";
import type { Reading } from "./Reading.ts";
import type { Indexed } from "./RecallIndex.ts";
import { type Evidence, makeRelevance } from "./relevance.ts";
import { type Signal, type Signals, signalsOf, signalWeights, turnsAround } from "./signals.ts";

export interface Ranked {
  readonly item: Indexed;
  readonly score: number;
  /** They add up to the score. */
  readonly signals: Readonly<Record<string, number>>;
  readonly matched: ReadonlyArray<string>;
  readonly relevant: boolean;
}

interface Candidate extends Evidence {
  readonly signals: Signals;
  score: number;
}

const firstPassSize = 50;
/** Each lead costs more as the index grows. */
const leadCount = (items: number): number => (items > 20_000 ? 4 : 10);
const linksPerLead = 10;
/** A statement this short is about one thing. A longer text links to many, and each counts less. */
const statementLength = 50;
/** A lead in meaning smaller than this is not trusted in full, even if it is the greatest. */
const clearLift = 0.2;

const raise = (candidate: Candidate, signal: Signal, value: number): boolean => {
  const gain = value - (candidate.signals[signal] ?? 0);
  if (gain <= 0) return false;
  candidate.signals[signal] = value;
  candidate.score += gain * signalWeights[signal];
  return true;
};

/**
 * One query's way from keyword matches to ranked hits. Meanwhile the index must neither change nor
 * serve another query.
 */
export class Ranking {
  readonly #reading: Reading;
  readonly #query: RecallQuery;
  readonly #matches: Matches;
  readonly #isWanted: (item: Indexed) => boolean;
  readonly #limit: number;
  readonly #candidates = new Map<Indexed, Candidate>();

  constructor(
    reading: Reading,
    query: RecallQuery,
    limit: number,
    isWanted: (item: Indexed) => boolean,
  ) {
    this.#reading = reading;
    this.#query = query;
    this.#limit = limit;
    this.#isWanted = (item) => reading.has(item.slot) && isWanted(item);
    const matches = (this.#matches = new Matches(reading, query));
    const size = Math.max(firstPassSize, limit);
    const best = reading.best(matches.scores, size, this.#isWanted);
    matches.measureAgainst(best[0]);

    for (const item of best) {
      for (const turn of [item, ...turnsAround(item, 2).flat()]) this.#consider(turn);
    }
    // Many messages must not crowd out the few facts.
    if (best.length === size) {
      const distilled = reading.only(({ layer }) => layer !== "message");
      for (const item of distilled.best(matches.scores, size, isWanted)) this.#consider(item);
    }
    if (query.periods.length > 0) {
      for (const item of reading.best(matches.datedScores(), size, isWanted)) this.#consider(item);
    }
  }

  /** Whether the reader may be given an item. */
  wants(id: string): boolean {
    const item = this.#reading.index.get(id);
    return item !== undefined && this.#isWanted(item);
  }

  /** The best hits so far. Their texts are to be given to `follow`. */
  leads(): Array<Indexed> {
    return this.#sorted()
      .slice(0, leadCount(this.#reading.size))
      .map(({ item }) => item);
  }

  /** Takes the second hop from a lead. */
  follow(lead: Indexed, text: string): void {
    const matches = this.#matches;
    const from = this.#consider(lead);
    const trust = matches.strength(lead) * Math.min(1, statementLength / text.length) ** 2;
    if (!from || trust < 0.05) return;
    const links = linksFrom(this.#reading, matches, lead, text, linksPerLead);
    for (const { item, strength, bridge } of links) {
      const to = this.#consider(item);
      if (!to) continue;
      raise(to, "linked", trust * strength);
      if (raise(to, "bridge", trust * bridge)) to.partner = lead;
      if (raise(from, "bridge", trust * bridge)) from.partner = item;
    }
  }

  /** Fuses in the items nearest in meaning. One with no vector yet is judged by its words instead. */
  fuse(lifts: ReadonlyMap<string, number>, hasVector: (id: string) => boolean): void {
    const greatest = Math.max(clearLift, ...lifts.values());
    for (const [item, candidate] of this.#candidates) {
      if (!hasVector(item.id)) raise(candidate, "meaning", this.#matches.strength(item));
    }
    for (const [id, lift] of lifts) {
      const item = this.#reading.index.get(id);
      const candidate = item && lift > 0 && this.#consider(item);
      if (!candidate) continue;
      candidate.lift = lift;
      raise(candidate, "meaning", lift / greatest);
    }
  }

  hits(): Array<Ranked> {
    this.#putFactsAboveTheirSources();
    const matches = this.#matches;
    const isRelevant = makeRelevance(this.#reading, this.#query, matches);
    return this.#sorted()
      .slice(0, this.#limit)
      .map((candidate) => {
        const { item, score } = candidate;
        const held = matches.termsIn(matches.mask(item));
        const signals = Object.entries(candidate.signals)
          .filter(([, value]) => value !== 0)
          .map(([name, value]) => [name, value * signalWeights[name as Signal]]);
        return {
          item,
          score,
          signals: Object.fromEntries(signals),
          matched: wordsOf(held),
          relevant: isRelevant(candidate),
        };
      });
  }

  #putFactsAboveTheirSources(): void {
    for (const fact of this.#candidates.values()) {
      const message = this.#reading.index.get(fact.item.learnedFrom ?? "");
      const source = message && this.#candidates.get(message);
      // One message can give several facts, and the query may be about another of them.
      if (!source || this.#matches.strength(fact.item) < this.#matches.strength(message) / 2) {
        continue;
      }
      const behind = (source.score - fact.score) / signalWeights.distilled;
      raise(fact, "distilled", (fact.signals.distilled ?? 0) + behind + 0.01);
    }
  }

  #sorted(): Array<Candidate> {
    return [...this.#candidates.values()].toSorted(
      (a, b) => b.score - a.score || b.item.time - a.item.time,
    );
  }

  #consider(item: Indexed): Candidate | undefined {
    const known = this.#candidates.get(item);
    if (known || !this.#isWanted(item)) return known;
    const signals = signalsOf(item, this.#query, this.#matches);
    let score = 0;
    for (const name in signals) {
      score += (signals[name as Signal] ?? 0) * signalWeights[name as Signal];
    }
    const candidate = { item, signals, score };
    this.#candidates.set(item, candidate);
    return candidate;
  }
}
