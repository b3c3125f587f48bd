const fencedCode = /^ *(?<fence>`{3,}|~{3,})[^]*?(?:^ *\k<fence>|(?![^]))/;
const inlineCode = /(?<ticks>`+)[^`\n][^\n]{0,2000}?\k<ticks>/;
const doubleDollars = /\$\$[^]{1,4000}?\$\$/;
const displayBrackets = /^(?<indent> *)\\\[(?<display>[^]{1,4000}?)\\\] *$/;
const parentheses = /\\\((?<inline>[^\n]{1,500}?)\\\)/;
// Pandoc's rule, which tells `$x$` from prices: no space just inside, and no digit just after.
const singleDollars = /(?<![\\$\w])\$(?<dollar>[^\s$](?:[^\n$`]{0,200}[^\s$\\`])?)\$(?![\w$])/;

// Code and finished math come first, so that nothing inside them is matched.
const token = new RegExp(
  [fencedCode, inlineCode, doubleDollars, displayBrackets, parentheses, singleDollars]
    .map((pattern) => pattern.source)
    .join("|"),
  "gm",
);

/** Rewrites the ways in which models mark up math to `$$…$$`, the only one that we parse. */
export const normalizeMath = (markdown: string): string =>
  markdown.replace(token, (whole: string, ...rest: Array<unknown>) => {
    const { indent = "", display, inline, dollar } = rest.at(-1) as Partial<Record<string, string>>;
    if (display) return `${indent}$$\n${indent}${display.trim()}\n${indent}$$`;
    const tex = inline ?? dollar;
    return tex === undefined ? whole : `$$${tex}$$`;
  });
