import {
  collectGarbage,
  type Figure,
  longestStall,
  median,
  sideBySide,
  stallFigure,
  time,
  withinLimit,
} from "./measure.ts";
import { teamOf } from "./syncedTeam.ts";

/** The most that stays on the heap while `work` runs, beyond what was there before. */
const heapGrowth = async (work: () => Promise<unknown>) => {
  const used = () => (collectGarbage(), process.memoryUsage().heapUsed / 1e6);
  const before = used();
  let most = before;
  const timer = setInterval(() => (most = Math.max(most, used())), 500);
  await work().finally(() => clearInterval(timer));
  return most - before;
};

export const measure = async (): Promise<Array<Figure>> => {
  const [empty, small, large] = [await teamOf(0), await teamOf(10_000), await teamOf(100_000)];
  const [onEmpty, onLarge] = await sideBySide(21, empty.syncOneEdit, large.syncOneEdit);
  const restores = [];
  for (const team of [empty, small, large]) restores.push(await time(() => team.restore("Timed")));
  const restoreStall = await longestStall(() => large.restore("Watched"));
  const heaps = [];
  for (const team of [small, large]) heaps.push(await heapGrowth(() => team.restore("Weighed")));
  for (const { world } of [empty, small, large]) await world.close();

  const upload = { name: "Upload for one edit", unit: "kB", ours: median(large.uploads) / 1000 };
  return [
    { ...upload, baseline: 10, baselineName: "the limit", target: { atMost: 1 } },
    {
      ...upload,
      baseline: large.bundle / 1000,
      baselineName: "a whole compressed bundle",
      target: { timesBetter: 100 },
    },
    {
      name: "Sync one edit at 100,000 messages and 10,000 facts",
      unit: "ms",
      ours: onLarge,
      baseline: onEmpty,
      baselineName: "on an empty store",
      target: { atMost: 1.5 },
    },
    withinLimit("First restore of 11,000 records", restores[1] / 1000, 30, "s"),
    {
      name: "First restore of 110,000 records, less that of none",
      unit: "s",
      ours: (restores[2] - restores[0]) / 1000,
      baseline: (restores[1] - restores[0]) / 1000,
      baselineName: "a tenth as many",
      target: { atMost: 12 },
    },
    stallFigure(
      "Longest stall of the event loop, sending or restoring those",
      Math.max(large.push.stall, restoreStall),
    ),
    // Each is a batch in flight and some compiled code, so their ratio is noise. Keeping a mere id of
    // each record would exceed this limit.
    withinLimit("Heap growth in that restore, less that of a tenth", heaps[1] - heaps[0], 5, "MB"),
  ];
};
