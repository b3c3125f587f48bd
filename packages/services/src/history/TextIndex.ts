import type { SearchCursor } from "@dsh-crew/domain";
import { GramFilter, gramsOf } from "./GramFilter.ts";

export interface Entry extends SearchCursor {
  readonly threadId: string;
  /** The message's `searchKey`. */
  readonly key: string;
}

export interface Lookup {
  readonly terms: ReadonlyArray<string>;
  readonly limit: number;
  readonly before?: SearchCursor | undefined;
  readonly isWanted: (threadId: string) => boolean;
}

/** Neighbours in time, oldest first. Never empty. */
interface Block {
  readonly entries: Array<Entry>;
  length: number;
  /** Absent after a change, until `seal`. */
  filter: GramFilter | undefined;
}

const isBefore = (a: SearchCursor, b: SearchCursor): boolean =>
  a.time === b.time ? a.id < b.id : a.time < b.time;

const blockOf = (entries: Array<Entry>): Block => ({
  entries,
  length: entries.reduce((sum, entry) => sum + entry.key.length, 0),
  filter: undefined,
});

const blocksPerStep = 64;

/**
 * Every message's text in order of time, for exact substring search. A search reads from the newest
 * back and stops once it has enough, so common terms are quick. It skips the blocks whose filter
 * rules a term out, so rare ones are too. It must not be changed while `find` runs.
 */
export class TextIndex {
  readonly #blocks: Array<Block> = [];
  readonly #byId = new Map<string, Entry>();
  readonly #unsealed = new Set<Block>();

  put(entry: Entry): void {
    this.remove(entry.id);
    if (entry.key === "") return;
    this.#byId.set(entry.id, entry);
    const at = this.#blockFor(entry);
    const block = this.#blocks[at];
    if (!block) return this.#replace(0, [entry]);

    const { entries } = block;
    const place = entries.findLastIndex((other) => isBefore(other, entry)) + 1;
    entries.splice(place, 0, entry);
    block.length += entry.key.length;
    block.filter = undefined;
    this.#unsealed.add(block);
    if (block.length <= GramFilter.capacity || entries.length === 1) return;
    // Most entries come at the end, and splitting there leaves full blocks behind.
    const cut = place === entries.length - 1 ? place : entries.length >> 1;
    this.#replace(at, entries.slice(0, cut), entries.slice(cut));
  }

  remove(id: string): void {
    const entry = this.#byId.get(id);
    if (!entry) return;
    this.#byId.delete(id);
    const at = this.#blockFor(entry);
    const rest = this.#blocks[at]?.entries.filter((other) => other !== entry) ?? [];
    this.#replace(at, ...(rest.length > 0 ? [rest] : []));
  }

  /** Gives the changed blocks their filters. Until then they are searched, only more slowly. */
  *seal(): Generator<void, void> {
    for (const block of this.#unsealed) {
      const filter = new GramFilter();
      for (const { key } of block.entries) filter.add(key);
      block.filter = filter;
      this.#unsealed.delete(block);
      yield;
    }
  }

  /** The entries that include every term, newest first. */
  *find({ terms, limit, before, isWanted }: Lookup): Generator<void, Array<Entry>> {
    const grams = gramsOf(terms);
    const found: Array<Entry> = [];
    const matches = (entry: Entry): boolean =>
      terms.every((term) => entry.key.includes(term)) &&
      isWanted(entry.threadId) &&
      (!before || isBefore(entry, before));

    let read = 0;
    const first = before ? this.#blockFor(before) : this.#blocks.length - 1;
    for (let at = first; at >= 0 && found.length < limit; at--) {
      const block = this.#blocks[at];
      if (!block || block.filter?.mayHold(grams) === false) continue;
      found.push(...block.entries.filter(matches).toReversed());
      if (++read % blocksPerStep === 0 || block.length > GramFilter.capacity) yield;
    }
    return found.slice(0, limit);
  }

  /** The last block that starts at or before `place`, or else the first. */
  #blockFor(place: SearchCursor): number {
    let low = 0;
    let high = this.#blocks.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      const start = this.#blocks[middle]?.entries[0];
      if (start && isBefore(place, start)) high = middle - 1;
      else low = middle;
    }
    return low;
  }

  #replace(at: number, ...contents: Array<Array<Entry>>): void {
    const blocks = contents.map(blockOf);
    for (const old of this.#blocks.splice(at, 1, ...blocks)) this.#unsealed.delete(old);
    for (const block of blocks) this.#unsealed.add(block);
  }
}
