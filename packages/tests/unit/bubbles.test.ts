import { splitBubbles } from "@dsh-crew/domain";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const whole = (text) => splitBubbles(text, { isWhole: true });
const soFar = (text) => splitBubbles(text, { isWhole: false });

const prose = fc.constantFrom(
  "Done.",
  "结论：可以上线 👩‍👩‍👧",
  "# Title",
  "a < b and <span>",
  "- one\n- two\n    - nested",
  "> quoted",
  "---",
  "| A | B |\n|---|---|\n| 1 | 2 |",
  "Use `ls` or ``a ` b``.",
  "```ts\nconst a = 1;\n\nconst b = 2;\n```",
);
const codeWithMarker = fc.constantFrom(
  "```html\n<split>\n```",
  "~~~\n```\n<split>\n~~~",
  "````md\n```\n<split>\n```\n````",
  "1. Step\n   ```\n   <split>\n   ```",
  "- ```\n  <split>\n  ```",
  "> ```\n> <split>\n> ```",
  "```\n        ```\n- ```\n<split>\n```",
  "    <split>",
  "Write `<split>` for that.",
);
const markdown = (block) =>
  fc.array(block, { minLength: 1, maxLength: 4 }).map((blocks) => blocks.join("\n\n"));
const separator = fc.constantFrom("\n<split>\n", "\n\n<split/>\n\n", "\r\n <SPLIT /> \r\n");
const bubbles = (block) => fc.array(markdown(block), { minLength: 1, maxLength: 4 });

test("Markdown without a break stays one bubble, as written", async () => {
  await fc.assert(
    fc.property(markdown(fc.oneof(prose, codeWithMarker)), (text) => {
      expect(whole(text)).toEqual([text]);
    }),
  );
});

test("breaks give back the bubbles, with their code whole", async () => {
  await fc.assert(
    fc.property(bubbles(fc.oneof(prose, codeWithMarker)), separator, (parts, between) => {
      expect(whole(parts.join(between))).toEqual(parts);
    }),
  );
});

test("while streaming, bubbles only grow and no part of a break shows", async () => {
  await fc.assert(
    fc.property(bubbles(fc.oneof(prose, codeWithMarker)), separator, (parts, between) => {
      const reply = parts.join(between);
      let before = "";
      for (let length = 0; length <= reply.length; length++) {
        const shown = soFar(reply.slice(0, length)).join("\0");
        expect(shown.startsWith(before) && parts.join("\0").startsWith(shown), shown).toBe(true);
        before = shown;
      }
    }),
    { numRuns: 50 },
  );
});

test.each([
  ["Yes.<split>Here is why.", ["Yes.", "Here is why."]],
  ["<split>\nOne\n<split>\n<split>\nTwo\n</split>", ["One", "Two"]],
  ["One <split>```\n<split>\n```", ["One", "```\n<split>\n```"]],
  ["It ends with <", ["It ends with <"]],
  [" \n", []],
])("%j", (reply, expected) => {
  expect(whole(reply)).toEqual(expected);
});
