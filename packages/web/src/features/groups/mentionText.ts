export interface OpenMention {
  /** Where its `@` stands. */
  readonly start: number;
  readonly query: string;
}

const longestQuery = 60;

/** The mention being typed at the caret. An `@` in an e-mail address or in code begins none. */
export const mentionAt = (text: string, caret: number): OpenMention | undefined => {
  const line = text.slice(text.lastIndexOf("\n", caret - 1) + 1, caret);
  const query = /(?<![a-z\d])[@＠]([^\s@＠`]*)$/i.exec(line)?.[1];
  const isInCode = line.split(/`+/).length % 2 === 0;
  if (query === undefined || query.length > longestQuery || isInCode) return undefined;
  return { start: caret - query.length - 1, query };
};

/** A file's name as a code span, which never counts as a mention, whatever the name holds. */
export const asCode = (name: string): string => {
  const longestRun = Math.max(0, ...(name.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  return [fence, name, fence].join(longestRun > 0 ? " " : "");
};
