import { Lexer } from "marked";

/** Link and footnote definitions reach across blocks, so text that has one is kept whole. */
const definition = /^ {0,3}\[[^\]\n]+\]:/m;

const hasOpenMath = (block: string): boolean =>
  (block.match(/^ *\$\$ *$/gm)?.length ?? 0) % 2 === 1;

/** Splits Markdown into parts that render alone, so that a growing text renders only its last. */
export const splitBlocks = (markdown: string): Array<string> => {
  if (definition.test(markdown)) return [markdown];
  const blocks: Array<string> = [];
  let continues = false;
  // Only the block pass is run: the inline one would be wasted work.
  for (const { type, raw } of new Lexer().blockTokens(markdown.replaceAll(/\r\n?/g, "\n"))) {
    const joins = blocks.length > 0 && (continues || type === "space");
    blocks.push(joins ? `${blocks.pop()}${raw}` : raw);
    if (type !== "code" && hasOpenMath(raw)) continues = !continues;
  }
  return blocks.map((block) => block.trimEnd());
};
