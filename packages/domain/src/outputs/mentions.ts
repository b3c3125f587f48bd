// Only ASCII continues a name: Chinese puts no space between a file's name and the words around it.
const endsInName = /[\w.-]$/;
const continuesName = /^\.?[\w-]/;

/** Whether `text` holds `name` whole, and not as a part of a longer file name. */
export const mentionsName = (text: string, name: string): boolean => {
  if (name === "") return false;
  for (let start = text.indexOf(name); start >= 0; start = text.indexOf(name, start + 1)) {
    const end = start + name.length;
    const isPart =
      endsInName.test(text.charAt(start - 1)) || continuesName.test(text.slice(end, end + 2));
    if (!isPart) return true;
  }
  return false;
};
