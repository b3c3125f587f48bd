/** From here up, scripts have so many characters that pairs of them are rare enough. */
const firstIdeograph = 0x2e80;
const longestGram = 4;

/** Visits a hash of each run of one to four characters. A substring's runs are among its text's. */
const forEachGram = (text: string, visit: (hash: number, length: number) => void): void => {
  for (let start = 0; start < text.length; start++) {
    const end = Math.min(text.length, start + longestGram);
    let hash = 1;
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code >= firstIdeograph && at - start >= 2) break;
      hash = Math.imul(hash ^ (hash >>> 15) ^ (code << 3), 0x9e3779b1);
      visit(hash, at - start + 1);
    }
  }
};

/** What to look for in filters. The longest come first, as they rule out the most. */
export const gramsOf = (terms: ReadonlyArray<string>): Array<number> => {
  const lengths = new Map<number, number>();
  for (const term of terms) forEachGram(term, (hash, length) => lengths.set(hash, length));
  return [...lengths].toSorted(([, a], [, b]) => b - a).map(([hash]) => hash);
};

const bitsLog2 = 15;
const firstBit = (hash: number): number => hash >>> (32 - bitsLog2);
const secondBit = (hash: number): number => (hash >>> 2) & (2 ** bitsLog2 - 1);

/** A Bloom filter that rules out most terms that its texts do not include, and never one they do. */
export class GramFilter {
  /** How much text a filter takes before it stops ruling much out. */
  static readonly capacity = 4096;

  readonly #words = new Int32Array(2 ** bitsLog2 / 32);

  add(text: string): void {
    forEachGram(text, (hash) => {
      this.#set(firstBit(hash));
      this.#set(secondBit(hash));
    });
  }

  mayHold(grams: ReadonlyArray<number>): boolean {
    return grams.every((hash) => this.#has(firstBit(hash)) && this.#has(secondBit(hash)));
  }

  #set(bit: number): void {
    this.#words[bit >>> 5] = (this.#words[bit >>> 5] ?? 0) | (1 << bit);
  }

  #has(bit: number): boolean {
    return ((this.#words[bit >>> 5] ?? 0) & (1 << bit)) !== 0;
  }
}
