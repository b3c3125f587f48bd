import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { firstThreadId } from "@dsh-crew/domain";
import { Messages, Paths, Store } from "@dsh-crew/services";
import { testLayer } from "@dsh-crew/services/testing";
import { Effect, Layer, ManagedRuntime } from "effect";
import { type Figure, median, sideBySide, time } from "./measure.ts";

const messageAt = (index: number) => ({
  threadId: firstThreadId,
  author: { kind: "user" },
  parts: [
    {
      type: "text",
      text: `Message ${index}: 请把季度报告发给我, and copy the finance team in on it.`,
    },
  ],
});

const appendAll = (messages) =>
  Effect.gen(function* () {
    const { append } = yield* Messages;
    return yield* (yield* Store).write(Effect.forEach(messages, append));
  });

const storeOf = async (count: number) => {
  const runtime = ManagedRuntime.make(Layer.fresh(testLayer));
  const stored = [];
  for (let start = 0; start < count; start += 1000) {
    const batch = Array.from({ length: 1000 }, (_, offset) => messageAt(start + offset));
    stored.push(...(await runtime.runPromise(appendAll(batch))));
  }
  const appendOne = () => time(() => runtime.runPromise(appendAll([messageAt(count)])));
  return { runtime, stored, appendOne };
};

/** What the peers do for each message. Unlike us, they do not wait for the disk. */
const rewriteJson = (file: string) => {
  const messages = JSON.parse(readFileSync(file, "utf8"));
  messages.push(messageAt(messages.length));
  writeFileSync(`${file}.new`, JSON.stringify(messages));
  renameSync(`${file}.new`, file);
};

export const measure = async (): Promise<Array<Figure>> => {
  const small = await storeOf(1000);
  const large = await storeOf(100_000);
  const [atSmall, atLarge] = await sideBySide(300, small.appendOne, large.appendOne);

  const file = join((await large.runtime.runPromise(Paths)).data, "peer.json");
  writeFileSync(file, JSON.stringify(large.stored));
  const rewrites = [];
  while (rewrites.length < 7) rewrites.push(await time(() => rewriteJson(file)));
  await Promise.all([small.runtime.dispose(), large.runtime.dispose()]);

  const append = { name: "Append at 100,000 messages", unit: "ms", ours: atLarge };
  return [
    {
      ...append,
      baseline: median(rewrites),
      baselineName: "rewriting a JSON file",
      target: { timesBetter: 200 },
    },
    { ...append, baseline: atSmall, baselineName: "at 1,000 messages", target: { atMost: 1.5 } },
  ];
};
