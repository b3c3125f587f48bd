import { statSync } from "node:fs";
import { join } from "node:path";
import { firstChiefId, firstThreadId, newId } from "@dsh-crew/domain";
import { Bots } from "@dsh-crew/services";
import { type Device, makeWorld } from "../support/devices.ts";
import { filesUnder } from "../support/files.ts";
import { chatter } from "./chatter.ts";
import { time, timeAndStall } from "./measure.ts";

const bytesIn = (folder: string) =>
  filesUnder(folder).reduce((sum, file) => sum + statSync(file).size, 0);

const fill = async (device: Device, count: number) => {
  const texts = chatter(count, "").map(({ text }) => text);
  const id = () => newId({ make: String });
  for (let start = 0; start < count; start += 1000) {
    const batch = texts.slice(start, start + 1000);
    const message = (text, index) => ({
      id: id(),
      threadId: firstThreadId,
      stamp: String(start + index).padStart(12, "0"),
      time: Date.now(),
      author: { kind: "user" },
      parts: [{ type: "text", text }],
    });
    const fact = (text) => ({
      id: id(),
      owner: firstChiefId,
      kind: "fact",
      text,
      time: Date.now(),
      by: "user",
      gist: id(),
      importance: 3,
      tags: [],
      pinned: false,
      shared: false,
      history: [],
    });
    await device.putAll("message", batch.map(message));
    await device.putAll("fact", batch.slice(0, 100).map(fact));
  }
};

/** A device with that many messages and a tenth as many facts, which has pushed them all. */
export const teamOf = async (messages: number) => {
  const world = makeWorld();
  const device = world.device("Source");
  await fill(device, messages);
  const push = await timeAndStall(device.setUp);
  const objects = join(world.remote, "objects");
  const bundle = bytesIn(objects);
  const uploads = [];

  const syncOneEdit = async () => {
    await device.call(Bots).update(firstChiefId, { role: `Role ${uploads.length}` });
    const before = bytesIn(objects);
    const millis = await time(device.sync);
    uploads.push(bytesIn(objects) - before);
    return millis;
  };
  const restore = (name: string) => world.device(name).setUp();
  return { world, push, bundle, uploads, syncOneEdit, restore };
};
