import { type Figure, sideBySide, stallFigure, timeAndStall } from "./measure.ts";
import { teamOf } from "./syncedTeam.ts";

const syncing = async (messages: number) => {
  const team = await teamOf(messages);
  const [edit] = await sideBySide(7, team.syncOneEdit);
  const restore = await timeAndStall(() => team.restore("Blank"));
  await team.world.close();
  const stall = Math.max(team.push.stall, restore.stall);
  return { push: team.push.millis, edit, restore: restore.millis, stall };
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
