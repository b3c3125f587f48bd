import { chordOf, formatChord, isNeededForTyping } from "@dsh-crew/web/features/keyboard/chords";
import * as fc from "fast-check";
import { expect, it } from "vitest";

const press = fc.record({
  code: fc.constantFrom("KeyK", "Digit1", "Enter", "Space", "ArrowUp"),
  ctrlKey: fc.boolean(),
  metaKey: fc.boolean(),
  altKey: fc.boolean(),
  shiftKey: fc.boolean(),
});

it("different presses are different chords", async () => {
  await fc.assert(
    fc.property(press, press, fc.boolean(), (a, b, onMac) => {
      expect(chordOf(a, onMac) === chordOf(b, onMac)).toBe(JSON.stringify(a) === JSON.stringify(b));
    }),
  );
});

it("a key without Ctrl, ⌘ or Alt is left for typing", async () => {
  await fc.assert(
    fc.property(press, (keys) => {
      const isPlain = !keys.ctrlKey && !keys.metaKey && !keys.altKey;
      expect(isNeededForTyping(chordOf(keys, false))).toBe(isPlain);
    }),
  );
  expect(["F2", "Mod+KeyV"].map(isNeededForTyping)).toEqual([false, true]);
});

it("a chord is written as each system writes it", () => {
  expect(formatChord("Mod+Shift+KeyF", false)).toBe("Ctrl+Shift+F");
  expect(formatChord("Mod+Shift+KeyF", true)).toBe("⌘⇧F");
});
