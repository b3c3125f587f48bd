import { fileTypeOf, mentionsIn } from "@dsh-crew/domain";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const name = fc.stringMatching(/^[a-z周报][a-z周报 (+]{0,8}\.[a-z]{2,4}$/);

test("a file's type goes by its last extension, in any letter case", () => {
  expect(fileTypeOf("a.png/Report.v2.PDF")).toEqual({ kind: "document", viewer: "pdf" });
  expect(fileTypeOf("photo.png.html").viewer).toBe("html");
  for (const path of ["png", "a.png/readme", "a.constructor"]) {
    expect(fileTypeOf(path)).toEqual({ kind: "other", viewer: "none" });
  }
});

test("a name is found between any separators, and never inside a longer name", async () => {
  const before = fc.constantFrom("", " ", "/", "'", "`", ">", "已保存为");
  const after = fc.constantFrom("", " ", '"', ".", ". Done", ";", "。", "请查收");
  await fc.assert(
    fc.property(before, name, after, (start, file, end) => {
      expect(mentionsIn(`${start}${file}${end}`)(file)).toBe(true);
      expect(mentionsIn(`${start}old-${file}${end}`)(file)).toBe(false);
      expect(mentionsIn(`${start}${file}.bak${end}`)(file)).toBe(false);
    }),
  );
});
