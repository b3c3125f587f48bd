// Only ASCII continues a name: Chinese puts no space between a file's name and the words around it.
const endsInName = /[\w.-]$/;
const continuesName = /^\.?[\w-]/;

const holdsWhole = (text: string, name: string): boolean => {
  if (name === "") return false;
  for (let start = text.indexOf(name); start >= 0; start = text.indexOf(name, start + 1)) {
    const end = start + name.length;
    const isPart =
      endsInName.test(text.charAt(start - 1)) || continuesName.test(text.slice(end, end + 2));
    if (!isPart) return true;
  }
  return false;
};

const wordsIn = (text: string): ReadonlyArray<string> => text.match(/\w+/g) ?? [];

/** Gives a test of whether `text` holds a name whole, and not as part of a longer file name. */
export const mentionsIn = (text: string): ((name: string) => boolean) => {
  // Rules out nearly every file of a large project without a search of the text.
  const words = new Set(wordsIn(text));
  return (name) => wordsIn(name).every((word) => words.has(word)) && holdsWhole(text, name);
};
