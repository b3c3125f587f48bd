import { expect, test } from "../support/fixtures.ts";

const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

/** Only growth counts, so that what a request leaves out does not pay for what it adds. */
const addedBytes = (ours, bare) => {
  const bareTools = new Set(bare.tools.map((tool) => tool.function.name));
  const ourTools = ours.tools.filter((tool) => !bareTools.has(tool.function.name));
  return bytesOf(ourTools) + Math.max(0, bytesOf(ours.messages) - bytesOf(bare.messages));
};

test("a bot's request grows by at most 12 KB, and a Work request by 6 KB", async ({
  ownHost,
  model,
}) => {
  const requestFor = async (cue: string) => {
    const find = () => model.requestsFor(cue).find(({ body }) => body.tools);
    await expect.poll(find).toBeDefined();
    return find().body;
  };
  const workRequest = async (host, text: string) => {
    const { workspace } = await host.callDsh("workspace.create", { path: host.folder });
    const { workspaceId } = workspace;
    const { sessionId } = await host.callDsh("session.create", { workspaceId });
    const content = [{ type: "text", text }];
    await host.callDsh("session.prompt", { sessionId, mode: "queue", content });
    return requestFor(text);
  };
  const bareHost = await ownHost({ plugin: false });
  const bare = await workRequest(await bareHost.start({ readyPath: "/" }), "On the bare host");
  const host = await (await ownHost()).start();
  expect(addedBytes(await workRequest(host, "In Work mode"), bare)).toBeLessThan(6000);

  // The most tools that one bot can have: the chief, heading a department, in a review chain.
  const [chief] = await host.call("bots.list");
  const { id: other } = await host.addBot({ name: "Ann" });
  await host.call("bots.setSpecialists", { id: chief.id, specialistIds: [other] });
  const policy = { kind: "review", producer: chief.id, auditor: other, reviewer: other };
  const room = await host.addRoom({ name: "Desk", botIds: [chief.id, other], policy });
  await host.ask(room.threadId, "In Bot mode");
  expect(addedBytes(await requestFor("In Bot mode"), bare)).toBeLessThan(12_000);
});
