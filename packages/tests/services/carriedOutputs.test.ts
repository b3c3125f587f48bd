import fs from "node:fs";
import { dirname, join } from "node:path";
import { firstChiefId, firstThreadId, limits } from "@dsh-crew/domain";
import { BotFolders, Gallery, GalleryScanner, Outputs } from "@dsh-crew/services";
import { expect } from "@effect/vitest";
import { Effect, Stream } from "effect";
import { arrive, carry, onTwoDevices } from "../support/carriers.ts";
import { writeAt } from "../support/files.ts";

const turn = { id: "turn", botId: firstChiefId, threadId: firstThreadId, startedAt: 0 };
const folderOf = (device) => join(device.botFolders, firstChiefId);
const edit = (device, path, content) => writeAt(join(folderOf(device), path), content);

/** As a turn of the chief's would. */
const make = Effect.fnUntraced(function* (device, path, content) {
  edit(device, path, content);
  yield* device.get(Outputs).record(turn, folderOf(device), [{ path, bytes: content.length }]);
  return (yield* device.all("output")).at(-1).id;
});

const filesOf = (device) =>
  Object.fromEntries(
    fs
      .readdirSync(folderOf(device), { recursive: true })
      .filter((path) => fs.lstatSync(join(folderOf(device), path)).isFile())
      .map((path) => [path, fs.readFileSync(join(folderOf(device), path), "utf8")]),
  );

const shown = (device, id) =>
  Effect.match(device.get(Outputs).locate(id), {
    onSuccess: (file) => fs.readFileSync(file, "utf8"),
    onFailure: ({ reason }) => reason,
  });

onTwoDevices("a file follows its edits and new versions, both ways", function* (a, b) {
  const id = yield* make(a, "报告/plan.md", "one");
  yield* arrive(a, b);
  expect(yield* shown(b, id)).toBe("fileElsewhere");
  yield* carry(a, b);
  expect(yield* shown(b, id)).toBe("one");

  edit(b, "报告/plan.md", "two");
  yield* carry(b, a);
  expect(filesOf(a)).toEqual({ "报告/plan.md": "two" });
  yield* make(b, "报告/plan.md", "three");
  yield* b.capture();
  const last = yield* make(b, "报告/plan.md", "four");
  yield* carry(b, a);
  expect(filesOf(a)).toEqual({ "报告/plan.md": "four" });
  expect(yield* a.all("carried")).toMatchObject([{ id: `outputs:${last}` }]);

  // Reading a file again would store its blob again.
  for (const device of [a, b]) {
    const head = yield* device.head;
    fs.rmSync(join(device.data, "blobs"), { recursive: true });
    yield* Effect.all([device.capture(), device.deliver()]);
    expect([yield* device.head, fs.existsSync(join(device.data, "blobs"))]).toEqual([head, false]);
  }
});

onTwoDevices("a file that is this device's own is never replaced or removed", function* (a, b) {
  const plan = yield* make(a, "plan.md", "one");
  const notes = yield* make(a, "notes.md", "theirs");
  edit(b, "notes.md", "mine");
  yield* arrive(a, b);
  expect(yield* shown(b, notes)).toBe("fileElsewhere");
  yield* carry(a, b);
  expect(yield* shown(b, notes)).toBe("theirs");

  edit(a, "plan.md", "edited on a");
  edit(b, "plan.md", "edited on b");
  yield* b.capture();
  yield* carry(a, b);
  const both = {
    "notes.md": "mine",
    "notes (2).md": "theirs",
    "plan.md": "edited on b",
    "plan (2).md": "edited on a",
  };
  expect(filesOf(b)).toEqual(both);

  yield* a.get(Outputs).forget(plan);
  yield* carry(a, b);
  expect([filesOf(b), (yield* b.all("carried")).length]).toEqual([both, 1]);
});

onTwoDevices("two files of one name are listed under the names they have here", function* (a, b) {
  const pathsIn = (list) =>
    Effect.map(b.get(list).page({}), ({ items }) => items.map(({ path }) => path).toSorted());
  const scan = Stream.runDrain(
    Stream.takeUntil(b.get(GalleryScanner).follow, ({ isDone }) => isDone),
  );
  const theirs = yield* make(a, "report.md", "theirs");
  yield* arrive(a, b);
  yield* make(b, "report.md", "mine");
  yield* Effect.ignore(scan);
  expect(yield* pathsIn(Gallery)).toEqual(["report.md"]);

  yield* a.capture();
  fs.cpSync(join(a.data, "blobs"), join(b.data, "blobs"), { recursive: true });
  yield* b.store.write(b.store.put("carried", (yield* a.all("carried"))[0]));
  yield* b.deliver();
  yield* Effect.ignore(scan);
  const both = ["report (2).md", "report.md"];
  expect([yield* pathsIn(Outputs), yield* pathsIn(Gallery)]).toEqual([both, both]);

  yield* make(b, "report.md", "mine again");
  expect(yield* shown(b, theirs)).toBe("theirs");
  yield* make(b, "report (2).md", "theirs, edited");
  expect(yield* pathsIn(Outputs)).toEqual(both);
});

onTwoDevices("a file or an output that is absent here deletes nothing", function* (a, b) {
  const id = yield* make(a, "plan.md", "one");
  yield* a.capture();
  const records = yield* a.all("carried");
  yield* b.store.write(b.store.put("carried", records[0]));
  fs.rmSync(folderOf(a), { recursive: true });
  for (const device of [a, b]) {
    yield* Effect.all([device.capture(), device.deliver()]);
    expect(yield* device.all("carried")).toEqual(records);
  }
  expect(yield* shown(a, id)).toBe("fileMissing");
});

onTwoDevices("nothing is read or written through a link or outside the folder", function* (a, b) {
  const outside = join(dirname(b.home), "outside");
  writeAt(join(outside, "private.md"), "private");
  yield* b.get(BotFolders).prepare(firstChiefId);
  fs.symlinkSync(outside, join(folderOf(b), "linked"));
  fs.symlinkSync(join(outside, "private.md"), join(folderOf(b), "plan.md"));
  yield* make(a, "linked/new.md", "new");
  yield* make(a, "plan.md", "plan");
  for (const path of ["../../outside/up.md", join(outside, "whole.md"), ".git/config"]) {
    const id = yield* make(a, "decoy.md", "decoy");
    yield* a.capture();
    yield* a.store.write(a.store.put("output", { ...(yield* a.store.get("output", id)), path }));
  }
  yield* carry(a, b);
  expect(fs.readdirSync(outside)).toEqual(["private.md"]);
  expect(fs.readdirSync(folderOf(b))).toEqual(["linked", "plan (2).md", "plan.md"]);

  const linked = ["plan.md", "linked/private.md"].map((path) => ({ path, bytes: 7 }));
  yield* b.get(Outputs).record(turn, folderOf(b), linked);
  yield* b.capture();
  expect(yield* b.all("carried")).toEqual(yield* a.all("carried"));
});

onTwoDevices("a file that is too large or cannot be placed holds up no other", function* (a, b) {
  const large = yield* make(a, "film.mp4", "");
  fs.truncateSync(join(folderOf(a), "film.mp4"), limits.blobBytes.max + 1);
  yield* make(a, "lost.md", "lost");
  yield* make(a, "plan.md", "plan");
  yield* Effect.all([a.capture(), arrive(a, b)]);
  fs.rmSync(join(b.data, "blobs", (yield* b.all("carried"))[0].blob));
  yield* Effect.flip(b.deliver());
  expect([filesOf(b), yield* shown(b, large)]).toEqual([{ "plan.md": "plan" }, "fileElsewhere"]);

  yield* carry(a, b);
  expect(filesOf(b)).toEqual({ "lost.md": "lost", "plan.md": "plan" });
});
