import { clip } from "../text.ts";

/** Leaves room under the usual 255 bytes, even if every character takes three. */
const stemLength = 60;

const windowsDevice = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(\.|$)/i;

const safeName = (name: string): string => {
  const plain = name.normalize("NFC").replaceAll(/[^\p{L}\p{M}\p{N}._-]+/gu, "_");
  const extension = /\.[a-z\d]{1,10}$/i.exec(plain)?.[0] ?? "";
  const whole = plain.slice(0, plain.length - extension.length);
  const stem = clip(whole, stemLength).replaceAll(/^[.-]+|[.…]+$/g, "") || "file";
  return (windowsDevice.test(stem) ? `_${stem}` : stem) + extension;
};

/**
 * Names that every OS accepts and that a shell needs no quotes for. None is hidden or reads as an
 * option, and no two are the same even where letter case is ignored.
 */
export const safeFileNames = (names: ReadonlyArray<string>): Array<string> => {
  const taken = new Set<string>();
  return names.map(safeName).map((name) => {
    let unique = name;
    for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${copy}_${name}`;
    taken.add(unique.toLowerCase());
    return unique;
  });
};
