import { safeFileNames } from "@dsh-crew/domain";
import * as fc from "fast-check";
import { expect, it } from "vitest";

const awkward = fc.constantFrom(
  "..",
  "/",
  "\\",
  "CON",
  "nul",
  ".txt",
  ".TXT",
  "-",
  " ",
  "报",
  "𠮷",
);
const anyName = fc.oneof(
  fc.string({ unit: "binary", maxLength: 300, size: "max" }),
  fc.array(awkward, { maxLength: 4 }).map((pieces) => pieces.join("")),
);

it("any names become distinct, plain names that every OS accepts", async () => {
  await fc.assert(
    fc.property(fc.array(anyName, { maxLength: 20 }), (names) => {
      const safe = safeFileNames(names);
      expect(new Set(safe.map((name) => name.toLowerCase())).size).toBe(names.length);
      for (const name of safe) {
        expect(name).not.toMatch(/^$|^[.-]|\.$|[\s/\\<>:"|?*'$`;&\p{C}]|^(con|nul)(\.|$)/iu);
        expect(Buffer.byteLength(name)).toBeLessThan(255);
      }
    }),
  );
});

it("a name keeps its words and its ending", () => {
  expect(safeFileNames(["周报 v2.docx", "../.env", "aux.c", "A.txt", "a.txt"])).toEqual([
    "周报_v2.docx",
    "_.env",
    "_aux.c",
    "A.txt",
    "2_a.txt",
  ]);
  expect(safeFileNames([`${"x".repeat(400)}.pdf`])[0]).toMatch(/^x{59}\.pdf$/);
});
