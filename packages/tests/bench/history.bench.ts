import { chatter } from "./chatter.ts";
import { measureSearch } from "./historySearch.ts";
import { measureTimeline } from "./historyTimeline.ts";
import type { Figure } from "./measure.ts";

export const measure = async (): Promise<Array<Figure>> => {
  const lines = chatter(100_000, "Long");
  return [...(await measureSearch(lines)), ...(await measureTimeline(lines))];
};
