import { firstChiefId } from "@dsh-crew/domain";
import { Bots, Facts, SyncChoices } from "@dsh-crew/services";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { type Device, makeWorld, syncAll } from "./devices.ts";
import { day } from "./routines.ts";

export const threadOf = async (device: Device, bot) =>
  (await device.all("thread")).find(({ roomId }) => roomId === bot.id).id;

export const remember = async (device: Device, text: string, more = {}) =>
  (await device.call(Facts).remember({ owner: firstChiefId, text, by: "user", ...more })).fact;

/** Two devices for a file's tests, a day apart by their clocks. After each test they must agree. */
export const syncedPair = () => {
  const world = makeWorld();
  const a = world.device("Desk");
  const b = world.device("Laptop", { clockOffset: -day });

  beforeAll(async () => {
    await a.call(Bots).update(firstChiefId, { name: "Boss" });
    await a.setUp();
    await b.setUp();
  });
  afterEach(async () => {
    await syncAll(a, b);
    expect(await a.contents()).toEqual(await b.contents());
    for (const { id } of await a.choices()) await a.call(SyncChoices).choose(id, "current");
    await syncAll(a, b);
  });
  afterAll(world.close);

  /** A bot that both devices have. */
  const sharedBot = async (name: string) => {
    const bot = await a.call(Bots).create({ name });
    await syncAll(a, b);
    return { ...bot, threadId: await threadOf(a, bot) };
  };

  const bothOrders = test.each([
    ["before", a, b],
    ["after", b, a],
  ]);

  return { world, a, b, sharedBot, bothOrders };
};
