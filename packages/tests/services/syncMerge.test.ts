import { cardStateId, firstChiefId, teamRoomId } from "@dsh-crew/domain";
import {
  Blobs,
  Bots,
  CardStates,
  Rooms,
  Routines,
  Store,
  Sync,
  SyncChoices,
  Threads,
  Vault,
  VaultRecords,
} from "@dsh-crew/services";
import { ScriptedHost } from "@dsh-crew/services/testing";
import { expect, test } from "vitest";
import { type Device, syncAll } from "../support/devices.ts";
import { addRoutine } from "../support/routines.ts";
import { ask, transcript } from "../support/services.ts";
import { remember, syncedPair, threadOf } from "../support/syncedPair.ts";

const { world, a, b, sharedBot, bothOrders } = syncedPair();

const setPassword = (device: Device, id: string, value: string, key = "password") =>
  device.call(VaultRecords).save({ id, fields: [{ key, value }] });

const passwordOn = async (device: Device, id: string) => {
  const { fields } = await device.call(VaultRecords).get(id);
  return device.call(Vault).reveal(fields.find(({ key }) => key === "password").id);
};

test("a blank device takes the built-in records as they are, with one chief and one team room", async () => {
  expect(await b.all("bot")).toMatchObject([{ name: "Boss", chief: true }]);
  expect((await b.all("room")).map(({ id }) => id)).toEqual([firstChiefId, teamRoomId]);
  expect(await b.choices()).toEqual([]);
});

test("a sync with no changes makes no commit", async () => {
  const before = world.git("rev-parse", "HEAD");
  expect(await a.sync()).toEqual({ pushed: 0, pulled: 0, conflicts: 0 });
  expect(await b.sync()).toEqual({ pushed: 0, pulled: 0, conflicts: 0 });
  expect(world.git("rev-parse", "HEAD")).toBe(before);
});

test("edits to different fields both hold, and two to one field are offered as a choice", async () => {
  const { id } = await sharedBot("Writer");
  await b.call(Bots).update(id, { role: "Poems", instructions: "Be brief" });
  await a.call(Bots).update(id, { name: "Author", instructions: "Be thorough" });
  await syncAll(a, b);

  const merged = { name: "Author", role: "Poems", instructions: "Be thorough" };
  expect(await b.find("bot", id)).toMatchObject(merged);
  const [choice] = await a.choices();
  expect(choice).toMatchObject({
    name: "Author",
    current: { instructions: "Be thorough" },
    other: { instructions: "Be brief" },
  });
  await a.call(SyncChoices).choose(choice.id, "other");
  await syncAll(a, b);
  expect(await b.find("bot", id)).toMatchObject({ ...merged, instructions: "Be brief" });
  expect(await b.choices()).toEqual([]);
});

test("a clock that is a day behind does not lose its later edit, or misplace its reply", async () => {
  const { id, threadId } = await sharedBot("Clocks");
  await a.call(Bots).update(id, { role: "first" });
  await a.run(ask("first", threadId));
  await syncAll(a, b);
  await b.call(Bots).update(id, { role: "second" });
  await b.run(ask("second", threadId));
  await syncAll(b, a);

  expect((await a.find("bot", id)).role).toBe("second");
  const said = (await a.run(transcript(threadId))).filter((line) => line.startsWith("user"));
  expect(said).toEqual(["user: first", "user: second"]);
  const sessions = await b.run(ScriptedHost.useSync((host) => [...host.sessions.values()]));
  expect(sessions.at(-1).map(({ text }) => text)).toContain("first");
});

test("offline, each device adds a bot and changes the same password", async () => {
  const { id } = await a.call(VaultRecords).save({ title: "Bank" });
  await setPassword(a, id, "original-1");
  await syncAll(a, b);
  await b.call(Bots).create({ name: "From the laptop" });
  await setPassword(b, id, "laptop-secret");
  await setPassword(b, id, "me", "username");
  await a.call(Bots).create({ name: "From the desk" });
  await setPassword(a, id, "desk-secret");
  await a.sync();
  expect((await b.sync()).conflicts).toBe(1);
  await a.sync();

  const names = (await a.all("bot")).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["From the laptop", "From the desk"]));
  expect(await passwordOn(b, id)).toBe("desk-secret");
  const [choice] = await a.choices();
  expect(JSON.stringify(choice)).not.toContain("-secret");
  expect(await a.call(Vault).reveal(choice.other.id)).toBe("laptop-secret");
  await a.call(SyncChoices).choose(choice.id, "other");
  await syncAll(a, b);
  expect(await passwordOn(b, id)).toBe("laptop-secret");
  expect((await a.call(VaultRecords).get(id)).fields).toHaveLength(2);
});

test("a value added to a record that was deleted elsewhere is kept, without the deleted ones", async () => {
  const { id } = await a.call(VaultRecords).save({ title: "Old shop" });
  await setPassword(a, id, "gone", "username");
  await syncAll(a, b);
  await a.call(VaultRecords).remove(id);
  await setPassword(b, id, "typed-offline");
  await syncAll(a, b);
  expect(await passwordOn(a, id)).toBe("typed-offline");
  expect(await a.call(VaultRecords).get(id)).toMatchObject({ archived: true, fields: [{}] });
});

test("two bots of one name are told apart, and of two new chiefs one stays", async () => {
  const bots = [];
  for (const device of [a, b]) {
    bots.push(await device.call(Bots).create({ name: "Scout" }));
    await device.call(Bots).makeChief(bots.at(-1).id);
  }
  await syncAll(a, b);
  const all = await a.all("bot");
  expect(all.filter(({ name }) => name.startsWith("Scout")).map(({ name }) => name)).toEqual([
    "Scout",
    "Scout 2",
  ]);
  expect(all.filter(({ chief }) => chief)).toHaveLength(1);
  await a.call(Bots).makeChief(firstChiefId);
});

test.each([
  ["before", a, b],
  ["after", b, a],
])(
  "a deletion that syncs %s an edit holds, and what was newly written is kept",
  async (when, first, second) => {
    const { id, threadId } = await sharedBot(`Doomed ${when}`);
    const { id: roomId } = await a.call(Rooms).create({ name: when, botIds: [firstChiefId] });
    await a.run(ask("old words", threadId));
    await syncAll(a, b);

    await a.call(Bots).remove(id);
    await b.call(Bots).update(id, { role: "Edited meanwhile" });
    await b.call(Rooms).update(roomId, { botIds: [firstChiefId, id] });
    await b.run(addRoutine({ botId: id }));
    await b.run(ask("new words", threadId));
    await syncAll(first, second);

    expect(await b.find("bot", id)).toBeUndefined();
    expect(await b.all("routine")).toEqual([]);
    expect((await a.find("room", roomId)).botIds).toEqual([firstChiefId]);
    const kept = (await a.run(transcript(threadId))).join();
    expect(kept).toContain("new words");
    expect(kept).not.toContain("old words");

    const [bot, thread] = await a.choices();
    expect([bot, thread]).toMatchObject([
      { kind: "bot", current: null },
      { kind: "thread", name: "new words", other: null },
    ]);
    await a.call(SyncChoices).choose(bot.id, "other");
    await a.call(SyncChoices).choose(thread.id, "other");
    await syncAll(a, b);
    expect((await b.find("bot", id)).role).toBe("Edited meanwhile");
    expect(await threadOf(b, { id })).not.toBe(threadId);
    expect(await b.find("thread", threadId)).toBeUndefined();
  },
);

test("a title that the user typed beats one that a model wrote later", async () => {
  const { threadId } = await sharedBot("Titled");
  await b.call(Threads).update(threadId, { title: "Mine" });
  const automatic = { ...(await a.find("thread", threadId)), title: "A model's" };
  await a.putAll("thread", [automatic]);
  await syncAll(a, b);
  expect((await a.find("thread", threadId)).title).toBe("Mine");
  expect(await a.choices()).toEqual([]);
});

test("of two values for one key the later stands, and the other is its history", async () => {
  await remember(b, "Lives in Rome", { key: "home" });
  await remember(a, "Lives in Oslo", { key: "home" });
  await syncAll(a, b);
  expect((await a.all("fact")).filter(({ key }) => key === "home")).toMatchObject([
    { text: "Lives in Oslo", history: [{ text: "Lives in Rome" }] },
  ]);
});

test("a full tier waits for this device, whose other edits do not lower it elsewhere", async () => {
  const { id } = await sharedBot("Trusted");
  await a.call(Bots).update(id, { tier: "full" });
  await syncAll(a, b);
  await b.call(Bots).update(id, { role: "Deploys" });
  await syncAll(b, a);
  expect(await a.find("bot", id)).toMatchObject({ tier: "full", role: "Deploys" });
  expect((await b.find("bot", id)).tier).toBe("ask");
  expect(await b.call(SyncChoices).heldTiers()).toEqual([{ kind: "bot", id, name: "Trusted" }]);

  await b.call(SyncChoices).decideTier(id, true);
  expect((await b.find("bot", id)).tier).toBe("full");
  expect((await b.sync()).pushed).toBe(0);
});

test("a card's state travels, and its permission to use the network does not", async () => {
  const place = { sessionId: "s", key: "k" };
  await a.call(CardStates).save(place, { value: 1, online: true });
  await syncAll(a, b);
  expect(await b.find("cardState", cardStateId(place))).not.toHaveProperty("online");
  await b.call(CardStates).save(place, { value: 2 });
  await syncAll(b, a);
  expect(await a.find("cardState", cardStateId(place))).toMatchObject({ value: 2, online: true });
  await a.run(Store.use((store) => store.write(store.remove("cardState", cardStateId(place)))));
});

test("a routine runs on one device, until another is made the main one", async () => {
  const plansOn = (device: Device) =>
    device.run(
      Store.use(({ sql, query }) => query(sql`SELECT 1 FROM routine_plans WHERE next_at`)),
    );
  const { id } = await a.run(addRoutine());
  await syncAll(a, b);
  expect([await plansOn(a), await plansOn(b)]).toMatchObject([[{}], []]);

  const laptop = (await a.call(Sync).status()).devices.find(({ name }) => name === "Laptop");
  await a.call(Sync).changeDevice({ id: laptop.id, makeMain: true });
  await b.sync();
  expect([await plansOn(a), await plansOn(b)]).toMatchObject([[], [{}]]);
  expect((await a.find("setting", "sync.runsElsewhere")).value).toBe(true);
  expect((await b.find("setting", "sync.runsElsewhere")).value).toBe(false);
  await a.call(Routines).remove(id);
});

test("a topic that is off neither leaves nor arrives, and catches up once it is on", async () => {
  const { topics } = await b.call(Sync).status();
  await b.call(Sync).configure({ topics: topics.filter((topic) => topic !== "memory") });
  const facts = [await remember(a, "Likes tea"), await remember(b, "Rides a bike")];
  await syncAll(a, b);
  expect(await b.find("fact", facts[0].id)).toBeUndefined();
  expect(await a.find("fact", facts[1].id)).toBeUndefined();
  await b.call(Sync).configure({ topics });
  expect(await b.sync()).toMatchObject({ pulled: 1, pushed: 1 });
});

bothOrders(
  "a merge of groups that syncs %s keeps what was added meanwhile",
  async (when, ...order) => {
    const addGroup = (name) => a.call(Rooms).create({ name: name + when, botIds: [firstChiefId] });
    const [from, via, into] = [await addGroup("Old"), await addGroup("Mid"), await addGroup("New")];
    await syncAll(a, b);
    const { id } = await remember(b, "Meets on Fridays", { owner: from.id });
    const thread = await b.call(Threads).create(from.id);
    await a.call(Rooms).merge(from.id, via.id);
    await a.call(Rooms).merge(via.id, into.id);
    await syncAll(...order);
    expect((await a.find("fact", id)).owner).toBe(into.id);
    expect((await a.find("thread", thread.id)).roomId).toBe(into.id);
  },
);

test("two groups that were merged into each other leave what they had to the chief", async () => {
  const addGroup = (name) => a.call(Rooms).create({ name, botIds: [firstChiefId] });
  const [east, west] = [await addGroup("East"), await addGroup("West")];
  const facts = [
    await remember(a, "Meets at dawn", { owner: east.id }),
    await remember(a, "Meets at dusk", { owner: west.id }),
  ];
  const thread = await a.call(Threads).create(east.id);
  await syncAll(a, b);
  await a.call(Rooms).merge(east.id, west.id);
  await b.call(Rooms).merge(west.id, east.id);
  await syncAll(a, b);
  const chief = (await a.all("bot")).find((bot) => bot.chief);
  for (const device of [a, b]) {
    for (const { id } of facts) expect((await device.find("fact", id)).owner).toBe(chief.id);
    expect((await device.find("thread", thread.id)).roomId).toBe(chief.id);
  }
});

test("a file of several pieces arrives with the record that names it", async () => {
  const bytes = Buffer.alloc(2_500_000, "picture");
  const id = await a.call(Blobs).put(bytes);
  await a.call(Bots).create({ name: "Pictured", instructions: `See ${id}` });
  await syncAll(a, b);
  expect(bytes.equals(await b.call(Blobs).read(id))).toBe(true);
});

test("if each device deletes the bot that the other keeps, a new chief is made", async () => {
  const [first, second] = await a.all("bot");
  for (const [device, kept] of [
    [a, first],
    [b, second],
  ]) {
    await device.call(Bots).makeChief(kept.id);
    const others = (await device.all("bot")).filter(({ chief }) => !chief);
    await device.call(Bots).removeMany(others.map(({ id }) => id));
  }
  await syncAll(a, b);
  expect(await a.all("bot")).toMatchObject([{ name: "Chief", chief: true }]);
});

test("devices that sync at the same moment both get through", async () => {
  await Promise.all(
    [a, b].map((device) => device.call(Bots).create({ name: `Racer ${device.name}` })),
  );
  const results = await Promise.all([a.sync(), b.sync()]);
  expect(results.map(({ pushed }) => pushed)).toEqual([3, 3]);
});
