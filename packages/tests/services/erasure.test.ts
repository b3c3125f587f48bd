import { readFileSync } from "node:fs";
import { Blobs, Paths, Revisions, Runs } from "@dsh-crew/services";
import { expect } from "@effect/vitest";
import { Clock, Effect } from "effect";
import { TestClock } from "effect/testing";
import { makeBlobSweep, makeLogWipe } from "../../services/src/store/erasure.ts";
import { chiefThread, send, test, waitFor } from "../support/services.ts";

test("a withdrawn message's text leaves the database files", function* () {
  const { database } = yield* Paths;
  const isOnDisk = () => ["", "-wal"].some((end) => readFileSync(database + end).includes("heron"));
  const wipe = yield* makeLogWipe;
  yield* wipe;
  const sent = yield* send("heron ".repeat(5000));
  yield* waitFor(sent);
  expect(isOnDisk()).toBe(true);
  yield* (yield* Revisions).withdraw(sent.message.id);
  yield* wipe;
  expect(isOnDisk()).toBe(false);
});

test("a blob goes a day after nothing names it, and one in use stays", function* () {
  const blobs = yield* Blobs;
  const [kept, loose] = yield* Effect.forEach(["kept", "loose"], (text) =>
    blobs.put(Buffer.from(text)),
  );
  const attachments = [{ hash: kept, name: "a.txt", mediaType: "text/plain", bytes: 4 }];
  yield* waitFor(yield* (yield* Runs).send({ threadId: chiefThread, text: "See", attachments }));

  const sweep = yield* makeBlobSweep;
  const clock = yield* TestClock.make();
  const existAfter = Effect.fn(function* (hours) {
    yield* clock.setTime(Date.now() + hours * 3_600_000);
    yield* Effect.provideService(sweep, Clock.Clock, clock);
    return yield* Effect.forEach([kept, loose], (hash) => Effect.isSuccess(blobs.locate(hash)));
  });
  expect(yield* existAfter(100)).toEqual([true, true]);
  expect(yield* existAfter(123)).toEqual([true, true]);
  expect(yield* existAfter(125)).toEqual([true, false]);
});
