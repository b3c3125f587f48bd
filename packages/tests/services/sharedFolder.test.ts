import { mkdirSync, readdirSync, rmdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { Blobs, Overviews, Paths, Revisions, RoomFolders, Rooms, Runs } from "@dsh-crew/services";
import { expect } from "@effect/vitest";
import { Effect } from "effect";
import { chiefId, messagesIn, test, waitFor } from "../support/services.ts";

const studio = Effect.gen(function* () {
  const room = yield* Rooms.use((rooms) => rooms.create({ name: "Studio", botIds: [chiefId] }));
  const folder = join(dirname((yield* Paths).home), "shared");
  mkdirSync(folder);
  yield* RoomFolders.use((folders) => folders.choose(room.id, folder));
  const threadId = (yield* (yield* Overviews).list).find(({ roomId }) => roomId === room.id).id;
  return { folder, threadId };
});

test("withdrawing a message takes its files out of the room's shared folder", function* () {
  const { folder, threadId } = yield* studio;
  const hash = yield* (yield* Blobs).put(Buffer.from("one"));
  const attachments = [{ hash, bytes: 3, name: "a.txt", mediaType: "text/plain" }];
  yield* waitFor(yield* Runs.use((runs) => runs.send({ threadId, text: "Here", attachments })));
  expect(readdirSync(join(folder, "attachments"))).toHaveLength(1);

  yield* (yield* Revisions).withdraw((yield* messagesIn(threadId))[0].id);
  expect(readdirSync(join(folder, "attachments"))).toEqual([]);
});

test("a turn whose shared folder is gone fails by naming it", function* () {
  const { folder, threadId } = yield* studio;
  rmdirSync(folder);
  yield* waitFor(yield* Runs.use((runs) => runs.send({ threadId, text: "Hello" })));
  expect((yield* messagesIn(threadId)).at(-1).parts).toMatchObject([
    { outcome: "failed", problem: { kind: "folder", detail: expect.stringContaining(folder) } },
  ]);
});
