import { execFileSync } from "node:child_process";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium.ts";

/** One measured figure beside its baseline. */
export interface Figure {
  name: string;
  unit: string;
  ours: number;
  baseline: number;
  baselineName: string;
  /** `atMost` bounds ours / baseline. From below, `timesBetter` bounds its inverse and `atLeast` ours. */
  target: { atMost: number } | { timesBetter: number } | { atLeast: number };
}

/** A figure that must stay within a fixed limit. */
export const withinLimit = (name: string, ours: number, limit: number, unit: string): Figure => ({
  name,
  unit,
  ours,
  baseline: limit,
  baselineName: "the limit",
  target: { atMost: 1 },
});

/** A figure for the longest that an event loop, the host's or a page's, stood still. */
export const stallFigure = (name: string, millis: number) => withinLimit(name, millis, 50, "ms");

export const p95 = (values: Array<number>) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1];

export const median = (values: Array<number>) =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

export const time = async (work: () => unknown) => {
  const start = performance.now();
  await work();
  return performance.now() - start;
};

/** Runs the contenders in turn, round after round, so that noise hits them alike. Gives medians. */
export const sideBySide = async (rounds: number, ...contenders: Array<() => Promise<number>>) => {
  const samples = contenders.map((): Array<number> => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) samples[index].push(await contender());
  }
  return samples.map(median);
};

/** The pace of the scripted model in every benchmark: 200 ms, then 50 tokens a second. */
export const benchPace = { firstDelay: 200, pieceDelay: 20 };

export const launchBrowser = () => chromium.launch(chromiumOptions());

export const collectGarbage = () => {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
};

/** This process's heap and buffers. */
export const megabytesInUse = async () => {
  collectGarbage();
  // Buffers are freed a moment after the collection that finds them.
  await sleep(100);
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
};

export const residentMegabytes = (pid: number) =>
  Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;

/** The longest that the event loop stood still while `work` ran, in milliseconds. */
export const longestStall = async (work: () => unknown) => {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await work();
  delays.disable();
  return delays.max / 1e6;
};

export const timeAndStall = async (work: () => unknown) => {
  let millis = 0;
  const stall = await longestStall(async () => (millis = await time(work)));
  return { millis, stall };
};
