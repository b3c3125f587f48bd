import { type Message, messageText } from "../chat/Message.ts";

/** What a search reads of a message: neither its reasoning nor our own words on how it ended. */
export const searchableText = ({ parts }: Pick<Message, "parts">): string =>
  messageText({ parts: parts.filter((part) => part.type !== "ending") });

const fullWidthOffset = 0xfee0;
const lookAlikes: Readonly<Record<string, string>> = { İ: "i", Σ: "σ", ς: "σ", "’": "'" };

/** Lower case and half width. It keeps every character's place, so matches can be highlighted. */
const fold = (text: string): string =>
  text
    .replaceAll(
      /[İΣς’０-９Ａ-Ｚａ-ｚ]/g,
      (found) => lookAlikes[found] ?? String.fromCharCode(found.charCodeAt(0) - fullWidthOffset),
    )
    .toLowerCase();

/** A text matches a query when this includes each of the query's terms. */
export const searchKey = (text: string): string => fold(text.normalize());

export const searchTerms = (query: string): Array<string> => [
  ...new Set(searchKey(query.toWellFormed()).match(/\S+/g)),
];

const graphemes = new Intl.Segmenter();

/** The place where the character that covers `index` starts. */
const startOfCharacter = (text: string, index: number): number =>
  graphemes.segment(text).containing(index)?.index ?? text.length;

const excerptLength = 160;
const excerptLead = 24;

/** One line from around the first match, cut between whole characters. */
export const excerptOf = (whole: string, terms: ReadonlyArray<string>): string => {
  // Markdown's marks for bold and code only clutter it, unless they are what is searched for.
  const plain = /[*`]/.test(terms.join("")) ? whole : whole.replaceAll(/\*\*|`/g, "");
  const text = plain
    .normalize()
    .replaceAll(/\s{2,}|[^\S ]/g, " ")
    .trim();
  const key = fold(text);
  const first = Math.min(...terms.map((term) => key.indexOf(term)).filter((at) => at >= 0));
  let start = 0;
  if (text.length > excerptLength && Number.isFinite(first) && first > excerptLead * 2) {
    const space = text.slice(first - excerptLead, first).indexOf(" ");
    start = startOfCharacter(text, first - excerptLead + space + 1);
  }
  const isCut = start + excerptLength < text.length;
  const end = isCut ? startOfCharacter(text, start + excerptLength) : text.length;
  return `${start > 0 ? "…" : ""}${text.slice(start, end)}${isCut ? "…" : ""}`;
};

export interface TextRun {
  readonly start: number;
  readonly text: string;
  readonly isMatch: boolean;
}

/** Splits an excerpt into what matches and what does not, between whole characters. */
export const highlight = (excerpt: string, terms: ReadonlyArray<string>): Array<TextRun> => {
  const key = fold(excerpt);
  const matched = new Uint8Array(key.length);
  for (const term of terms) {
    for (let at = key.indexOf(term); at >= 0; at = key.indexOf(term, at + 1)) {
      matched.fill(1, at, at + term.length);
    }
  }
  const runs: Array<{ start: number; text: string; isMatch: boolean }> = [];
  for (const { index, segment } of graphemes.segment(excerpt)) {
    const isMatch = matched.subarray(index, index + segment.length).includes(1);
    const last = runs.at(-1);
    if (last?.isMatch === isMatch) last.text += segment;
    else runs.push({ start: index, text: segment, isMatch });
  }
  return runs;
};
