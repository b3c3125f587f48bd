import { messageText } from "@dsh-crew/domain";
import { Facts, Forgetting, Memos, Revisions, Sync, Threads } from "@dsh-crew/services";
import { expect, test } from "vitest";
import { summarise, writeIssue } from "../support/derived.ts";
import { syncAll } from "../support/devices.ts";
import { ask } from "../support/services.ts";
import { remember, syncedPair } from "../support/syncedPair.ts";

const { a, b, sharedBot, bothOrders } = syncedPair();

test("forgetting beats an edit, and leaves no copy", async () => {
  const { id } = await remember(a, "Keeps a quokka");
  await syncAll(a, b);
  await b.call(Forgetting).forget(id);
  await a.call(Facts).update(id, { text: "Keeps a quokka called Bo" });
  await syncAll(b, a);
  expect(JSON.stringify(await a.contents())).not.toContain("quokka");
});

test("forgetting a disputed fact takes the other value with it", async () => {
  const { id } = await remember(a, "Plays an instrument");
  await syncAll(a, b);
  await a.call(Facts).update(id, { text: "Plays the theremin" });
  await b.call(Facts).update(id, { text: "Plays the theremin badly" });
  await syncAll(a, b);
  expect(await a.choices()).toHaveLength(1);
  await a.call(Forgetting).forget(id);
  expect(JSON.stringify(await a.contents())).not.toContain("theremin");
});

test("so does forgetting it before the dispute has arrived", async () => {
  const { id } = await remember(a, "Grows plants");
  await syncAll(a, b);
  await a.call(Facts).update(id, { text: "Grows orchids" });
  await b.call(Facts).update(id, { text: "Grows orchids indoors" });
  await a.sync();
  await b.sync();
  await a.call(Forgetting).forget(id);
  await a.sync();
  expect(JSON.stringify(await a.contents())).not.toContain("orchids");
});

/** A message that both devices have, in the chat of a new bot. */
const sharedMessage = async (text: string) => {
  const { id: botId, threadId } = await sharedBot(`Listener ${(await a.all("bot")).length}`);
  await a.run(ask(text, threadId));
  await syncAll(a, b);
  const said = (await a.all("message")).find((one) => messageText(one) === text);
  const source = { conversationId: threadId, messageId: said.id, inWork: false };
  return { botId, threadId, said, source };
};

bothOrders("a withdrawal that syncs %s reaches all that was made of it", async (_, ...order) => {
  const chat = await sharedMessage("I collect narwhals");
  const { threadId, said, source } = chat;
  const answer = (await b.all("message")).find(
    ({ runId, turnId }) => runId === said.runId && turnId,
  );
  await a.call(Memos).edit(threadId, [{ status: "open", text: "Buy shelves" }]);
  await syncAll(a, b);

  const note = (text, turnId?) => b.call(Memos).edit(threadId, [{ status: "open", text }], turnId);
  await note("Count the narwhals", answer.turnId);
  await note("Dust them");
  const marker = { parts: [{ type: "compaction", summary: "Of narwhals" }], runId: undefined };
  await b.putAll("message", [
    { ...answer, id: `${answer.id}-late`, parts: [{ type: "text", text: "Ah, narwhals" }] },
    { ...answer, id: `${answer.id}-marker`, ...marker },
  ]);
  await remember(b, "Collects narwhals", { source });
  await summarise(b, chat, "On narwhals");
  await writeIssue(b, chat, "A day of narwhals");
  await a.call(Revisions).withdraw(said.id);
  await a.call(Memos).edit(threadId, [{ status: "open", text: "Paint the wall" }]);
  await syncAll(...order);

  const contents = JSON.stringify(await b.contents());
  expect(contents.match(/.{0,80}narwhals/g)).toBeNull();
  expect(contents).toMatch(/Dust them/);
});

test("what is made after a withdrawal outlives its arrival", async () => {
  const chat = await sharedMessage("I collect stamps");
  await summarise(a, chat, "On stamps");
  await syncAll(a, b);
  await a.call(Revisions).withdraw(chat.said.id);
  await summarise(a, chat, "Afresh");
  await a.sync();
  expect((await b.sync()).pushed).toBe(0);
  expect((await b.find("thread", chat.threadId)).title).toBe("Afresh");
  expect((await b.find("summary", chat.threadId)).text).toBe("Afresh");
});

bothOrders("forgetting or deleting that syncs %s reaches a new issue", async (when, ...order) => {
  const forgotten = await sharedMessage(`I breed axolotls ${when}`);
  const deleted = await sharedMessage(`I feed newts ${when}`);
  const fact = await remember(a, "Breeds axolotls", { source: forgotten.source });
  await syncAll(a, b);
  await writeIssue(b, forgotten, "Axolotls");
  await writeIssue(b, deleted, "Newts");
  await a.call(Forgetting).forget(fact.id);
  await a.call(Threads).remove(deleted.threadId);
  await syncAll(...order);
  expect(JSON.stringify(await a.all("journal_issue"))).not.toMatch(/Axolotls|Newts/);
});

test("a thread that is deleted where journals do not sync still empties its issues", async () => {
  const { topics } = await a.call(Sync).status();
  await a.call(Sync).configure({ topics: topics.filter((topic) => topic !== "journals") });
  const chat = await sharedMessage("I keep geckos");
  await writeIssue(b, chat, "Geckos");
  await syncAll(b, a);
  await a.call(Threads).remove(chat.threadId);
  await syncAll(a, b);
  expect(JSON.stringify(await b.all("journal_issue"))).not.toContain("Geckos");
  await a.call(Sync).configure({ topics });
});
