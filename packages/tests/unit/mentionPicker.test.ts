import { findMentions } from "@dsh-crew/domain";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { asCode, mentionAt } from "../../web/src/features/groups/mentionText.ts";

it.each([
  ["@", { start: 0, query: "" }],
  ["请＠小王", { start: 1, query: "小王" }],
  ["One\nask @Ad", { start: 8, query: "Ad" }],
  ["@Ada ", undefined],
  ["ada@exam", undefined],
  ["run `npm i @types", undefined],
])("finds the mention being typed in %j", (text, mention) => {
  expect(mentionAt(`${text}later`, text.length)).toEqual(mention);
});

it("inserts a file so that it names nobody, and hides no mention after it", async () => {
  const known = ["Ada", "Bo"].map((id) => ({ id, names: [id] }));
  const piece = fc.constantFrom("@Ada", "＠Ada", "@all", "`", " ", "a", "报告", ".md");
  const name = fc.array(piece, { minLength: 1 }).map((pieces) => pieces.join(""));
  await fc.assert(
    fc.property(name, (file) => {
      const found = findMentions(`See ${asCode(file)} @Bo`, known);
      expect(found).toEqual({ ids: ["Bo"], everyone: false });
    }),
  );
});
