import { splitBlocks } from "@dsh-crew/web/ui/markdown/blocks";
import { normalizeMath } from "@dsh-crew/web/ui/markdown/math";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";

describe("math", () => {
  it.each([
    ["so \\(x^2\\) grows", "so $$x^2$$ grows"],
    ["面积是$S=ab$，对吗", "面积是$$S=ab$$，对吗"],
    ["\\[\na+b\n\\]", "$$\na+b\n$$"],
  ])("reads %j", (typed, normal) => {
    expect(normalizeMath(typed)).toBe(normal);
  });

  it.each(["$5 and $10", "从$5涨到$10", "$HOME/$USER", "see \\[1\\] here", "$$a$b$$"])(
    "leaves %j alone",
    (text) => {
      expect(normalizeMath(text)).toBe(text);
    },
  );

  it("never touches code, even in a fence that is still open", async () => {
    const code = fc.array(fc.constantFrom("$x$", "\\(y\\)", " ", "a", "$"), { minLength: 1 });
    await fc.assert(
      fc.property(code, (pieces) => {
        const body = pieces.join("");
        for (const text of [`\`${body}\``, `\`\`\`sh\n${body}\n\`\`\``, `~~~\n${body}`]) {
          expect(normalizeMath(text)).toBe(text);
        }
      }),
    );
  });
});

describe("blocks", () => {
  const block = fc.constantFrom(
    "A paragraph\nof two lines",
    "# A heading",
    "```js\na()\n\nb()\n```",
    "$$\na\n\nb\n$$",
    "| a | b |\n|---|---|\n| 1 | 2 |",
  );

  it("split between blocks and never inside one", async () => {
    await fc.assert(
      fc.property(fc.array(block), (blocks) => {
        expect(splitBlocks(blocks.join("\n\n"))).toEqual(blocks);
      }),
    );
  });

  it("keep a text with link definitions whole", () => {
    expect(splitBlocks("See [a].\n\n[a]: https://example.com")).toHaveLength(1);
  });
});
