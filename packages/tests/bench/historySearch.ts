import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { firstChiefId, firstThreadId, importedThreadId } from "@dsh-crew/domain";
import { History, Messages, Paths, Store } from "@dsh-crew/services";
import { testLayer } from "@dsh-crew/services/testing";
import { Effect, ManagedRuntime } from "effect";
import { importLines } from "../support/transcripts.ts";
import { rare } from "./chatter.ts";
import { type Figure, sideBySide, time } from "./measure.ts";

const queries = {
  "a rare English word": rare.en.toUpperCase(),
  "a very common English word": "the",
  "two English words": "budget meeting",
  "a rare Chinese word": rare.zh,
  "one rare Chinese character": rare.zh[0],
  "one very common Chinese character": "的",
};

const scanFile = async (file: string, query: string) => {
  const terms = query.toLowerCase().split(" ");
  const messages = JSON.parse(await readFile(file, "utf8"));
  const matches = ({ text }) => terms.every((term) => text.toLowerCase().includes(term));
  return messages.filter(matches).slice(-50);
};

const appendTo = (threadId) =>
  Effect.gen(function* () {
    const messages = yield* Messages;
    const parts = [{ type: "text", text: "One more line" }];
    yield* (yield* Store).write(messages.append({ threadId, author: { kind: "user" }, parts }));
  });

/** The `History` service against reading, parsing and scanning the same messages as one file. */
export const measureSearch = async (lines): Promise<Array<Figure>> => {
  const full = ManagedRuntime.make(testLayer);
  const empty = ManagedRuntime.make(testLayer);
  try {
    const file = join(await full.runPromise(Paths.useSync(({ home }) => home)), "messages.json");
    await writeFile(file, JSON.stringify(lines));
    await full.runPromise(importLines(lines, { id: firstChiefId }));
    const search = (query) => full.runPromise(History.use((history) => history.search({ query })));
    const baselineName = "reading and scanning a JSON file";

    const figures: Array<Figure> = [
      {
        name: "The first search of 100,000 messages, which loads the index",
        unit: "ms",
        ours: await time(() => search(rare.en)),
        baseline: await time(() => scanFile(file, "the")),
        baselineName,
        target: { timesBetter: 2 },
      },
    ];
    await search("");
    for (const [kind, query] of Object.entries(queries)) {
      const found = (await search(query)).items.map((hit) => hit.sourceId);
      const expected = (await scanFile(file, query)).map((line) => line.id);
      if (found.join() !== expected.join()) throw new Error(`The hits for ${query} differ`);
      // Each contender runs several times in a row, so that neither pays for the other's garbage.
      const [ours] = await sideBySide(51, () => time(() => search(query)));
      const [baseline] = await sideBySide(5, () => time(() => scanFile(file, query)));
      const name = `First 50 hits in 100,000 messages, ${kind}`;
      figures.push({
        name,
        unit: "ms",
        ours,
        baseline,
        baselineName,
        target: { timesBetter: 100 },
      });
    }

    const [ours, baseline] = await sideBySide(
      201,
      () => time(() => full.runPromise(appendTo(importedThreadId(firstChiefId, "Long")))),
      () => time(() => empty.runPromise(appendTo(firstThreadId))),
    );
    figures.push({
      name: "Appending to 100,000 indexed messages",
      unit: "ms",
      ours,
      baseline,
      baselineName: "an empty store",
      target: { atMost: 1.5 },
    });
    return figures;
  } finally {
    await Promise.all([full.dispose(), empty.dispose()]);
  }
};
