import {
  batchesOf,
  excerptOf,
  highlight,
  parseTranscriptTime,
  readTranscript,
  searchKey,
  searchTerms,
  threadAsMarkdown,
} from "@dsh-crew/domain";
import { Effect } from "effect";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TextIndex } from "../../services/src/history/TextIndex.ts";
import { patchPages } from "../../web/src/data/patch.ts";

const finish = (work) => {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
};

describe("matching", () => {
  const characters = ["a", "B", " ", "周", "𠮷", "👩‍👩‍👧", "🇨🇳", "é", "İ", "-"];
  const text = fc.array(fc.constantFrom(...characters), { maxLength: 300, size: "max" });

  test.each([
    ["Ärger im BÜRO", "büro"],
    ["ΟΔΟΣ", "οδος"],
    ["ＡＰＩ文档", "api"],
    ["cafe\u0301", "CAFÉ"],
    ["don’t", "don't"],
  ])("%s is found by %s", (said, query) => {
    expect(searchKey(said)).toContain(searchTerms(query)[0]);
  });

  test("folding moves no character", async () => {
    await fc.assert(
      fc.property(fc.string({ unit: "binary" }), (any) => {
        expect(searchKey(any)).toHaveLength(any.normalize().length);
      }),
    );
  });

  test("an excerpt shows the match, and neither it nor a highlight splits a character", async () => {
    await fc.assert(
      fc.property(text, text, (before, after) => {
        const excerpt = excerptOf([...before, "Needle", ...after].join(""), ["needle"]);
        const runs = highlight(excerpt, ["needle", "👧"]);
        expect(runs.map((run) => run.text).join("")).toBe(excerpt);
        expect(runs.some((run) => run.isMatch && run.text.includes("Needle"))).toBe(true);
        for (const run of runs) {
          expect(run.text).toMatch(new RegExp(`^(Needle|…|${characters.join("|")})+$`, "u"));
        }
      }),
    );
  });
});

test("the index finds exactly what a scan finds, whatever was put and removed", async () => {
  const word = fc.string({
    unit: fc.constantFrom("a", "b", "c", "-", "周", "报", "𠮷"),
    minLength: 1,
    maxLength: 6,
  });
  const edit = fc.record({
    id: fc.nat(40).map(String),
    time: fc.nat(20),
    // The padding fills blocks, so that they split.
    key: fc.option(fc.tuple(word, fc.nat(1500)).map(([start, size]) => start + " ".repeat(size))),
    seals: fc.boolean(),
  });
  const edits = fc.array(edit, { maxLength: 80, size: "max" });
  await fc.assert(
    fc.property(edits, fc.array(word, { minLength: 1, maxLength: 2 }), (changes, words) => {
      const index = new TextIndex();
      const held = new Map();
      for (const { seals, ...entry } of changes) {
        held.set(entry.id, entry);
        if (entry.key === null) index.remove(entry.id);
        else index.put({ ...entry, threadId: "t" });
        if (seals) finish(index.seal());
      }
      const terms = words.map((term) => term.slice(0, 3));
      const expected = [...held.values()]
        .filter(({ key }) => terms.every((term) => key?.includes(term)))
        .toSorted((a, b) => b.time - a.time || (a.id < b.id ? 1 : -1));
      const find = (limit, before?) =>
        finish(index.find({ terms, limit, before, isWanted: () => true }));
      const first = find(3);
      expect([...first, ...find(100, first.at(-1))]).toMatchObject(expected);
    }),
  );
});

test("patches never put a record beyond what is loaded", () => {
  const item = (id: string) => ({ id });
  const pages = [
    { items: ["e", "g"].map(item), hasMore: true, hasNewer: true },
    { items: ["b", "d"].map(item), hasMore: true },
  ];
  const changes = ["a", "c", "f", "h"].map((id) => ({ id, record: item(id) }));
  const ids = (from) =>
    patchPages(from, changes, (a, b) => a.id.localeCompare(b.id))
      .toReversed()
      .flatMap((page) => page.items.map(({ id }) => id))
      .join("");
  expect(ids(pages)).toBe("bcdefg");
  expect(ids([{ ...pages[0], hasNewer: false }, pages[1]])).toBe("bcdefgh");
});

describe("transcripts", () => {
  const read = (content: string) => Effect.runSync(readTranscript(content));
  const local = new Date(2024, 2, 31, 14, 5).getTime();
  const utc = Date.UTC(2024, 2, 31, 14, 5);

  test.each([
    ["2024-03-31T14:05:00Z", utc],
    ["2024-03-31T22:05:00.250+08:00", utc + 250],
    ["2024-03-31 09:05:00 -0500", utc],
    ["20240331T140500Z", utc],
    ["Sun, 31 Mar 2024 14:05:00 GMT", utc],
    ["Sun Mar 31 2024 22:05:00 GMT+0800 (China Standard Time)", utc],
    ["Sun Mar 31 14:05:00 2024", local],
    [String(utc), utc],
    [String(utc / 1000), utc],
    [String(utc * 1000), utc],
    ["2024-03-31 14:05", local],
    ["2024/3/31 14:05:00", local],
    ["31.03.2024, 14:05", local],
    ["3/31/2024 2:05 PM", local],
    ["31/03/2024 14:05", local],
    ["March 31st, 2024 at 2:05pm", local],
    ["2:05 pm on 31 March, 2024", local],
    ["2024年3月31日 星期日 下午2:05", local],
    ["2024年03月31日14时05分", local],
    ["2024-03-31", new Date(2024, 2, 31).getTime()],
    ["2024-03-31 12:00 AM", new Date(2024, 2, 31).getTime()],
    ["01/02/2024", "ambiguous"],
    ["2024-02-30", undefined],
    ["2024-03-31 25:00", undefined],
    ["2024-03-31 14:05 CST", undefined],
    ["meeting 1", undefined],
    ["45382", undefined],
  ])("the time %s", (typed, expected) => {
    expect(parseTranscriptTime(typed)).toBe(expected);
  });

  test("any instant reads back from its ISO form", async () => {
    const range = { min: new Date("1000-01-02"), max: new Date("9999-12-30"), noInvalidDate: true };
    await fc.assert(
      fc.property(fc.date(range), (date) => {
        expect(parseTranscriptTime(date.toISOString())).toBe(date.getTime());
      }),
    );
  });

  test("a byte order mark, CRLF and blank lines change nothing", async () => {
    const line = fc.record({
      speaker: fc.constantFrom("user", "小明"),
      text: fc.string({ unit: "grapheme" }).map((text) => `>${text}`),
    });
    await fc.assert(
      fc.property(fc.array(line), fc.constantFrom("\n", "\r\n", "\r\n \r\n"), (lines, end) => {
        expect(read(`\uFEFF${lines.map((one) => JSON.stringify(one)).join(end)}`)).toEqual(lines);
      }),
    );
  });

  test.each([
    ["{oops", "not a JSON object"],
    ["[1]", "not a JSON object"],
    ['{"text": "hi"}', '"speaker"'],
    ['{"speaker": "user", "text": 1}', '"text"'],
    ['{"id": 12345678901234567890, "speaker": "user", "text": "hi"}', '"id"'],
    ['{"speaker": "user", "text": "hi", "time": "01/02/2024"}', "the day or the month"],
  ])("the bad line %s is named by number", (bad, reason) => {
    const content = `{"speaker": "user", "text": "fine"}\r\n\r\n${bad}`;
    expect(() => read(content)).toThrow(new RegExp(`^Line 3: .*${reason}`));
  });

  test("batches keep every item, in order and within their bounds", async () => {
    await fc.assert(
      fc.property(fc.array(fc.nat(15)), (sizes) => {
        const batches = [...batchesOf(sizes, (size) => size, { items: 3, characters: 10 })];
        expect(batches.flat()).toEqual(sizes);
        for (const batch of batches.filter(({ length }) => length !== 1)) {
          expect(batch.length).toBeOneOf([2, 3]);
          expect(batch.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(10);
        }
      }),
    );
  });
});

test("an export keeps names as text, closes a cut code block and leaves reasoning out", () => {
  const time = new Date(2024, 2, 31, 9, 5).getTime();
  const messages = [
    { time, author: { kind: "guest", name: "*Ann*" }, parts: [{ type: "text", text: "```js\n1" }] },
    { time, author: { kind: "user" }, parts: [{ type: "reasoning", text: "Hmm" }] },
    { time, author: { kind: "user" }, parts: [{ type: "text", text: "Thanks" }] },
  ];
  expect(threadAsMarkdown({ title: "<Plan>", messages, bots: [], language: "en" })).toBe(
    "# \\<Plan\\>\n\n## 2024-03-31\n\n**\\*Ann\\*** · 09:05\n\n```js\n1\n```\n\n**You** · 09:05\n\nThanks\n",
  );
});
