const marks = /^ *(#+|>|[-*] )|\*\*|^`{3}\w*|`/gm;

/** Drops the Markdown marks that would only clutter a short preview. */
export const withoutMarks = (markdown: string): string => markdown.replaceAll(marks, "");
