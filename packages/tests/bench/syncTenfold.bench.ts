import { type Figure, longestStall, sideBySide, stallFigure, time } from "./measure.ts";
import { teamOf } from "./syncedTeam.ts";

const syncing = async (messages: number) => {
  const team = await teamOf(messages);
  const [edit] = await sideBySide(7, team.syncOneEdit);
  let restoreStall = 0;
  const restore = await time(async () => {
    restoreStall = await longestStall(() => team.restore("Blank"));
  });
  await team.world.close();
  return { push: team.pushMillis, edit, restore, stall: Math.max(team.stall, restoreStall) };
};

export const measure = async (): Promise<Array<Figure>> => {
  const [month, tenfold] = [await syncing(100_000), await syncing(1_000_000)];
  const growth = (name: string, step: keyof typeof month, atMost: number): Figure => ({
    name: `${name} at 1,000,000 messages`,
    unit: "ms",
    ours: tenfold[step],
    baseline: month[step],
    baselineName: "a tenth as many",
    target: { atMost },
  });
  return [
    growth("A first push", "push", 12),
    growth("Syncing one edit", "edit", 1.5),
    growth("A first restore", "restore", 12),
    stallFigure("Longest stall of the event loop in that push or restore", tenfold.stall),
  ];
};
