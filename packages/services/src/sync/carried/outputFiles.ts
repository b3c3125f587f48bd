import { createReadStream } from "node:fs";
import { join } from "node:path";
import { type BotId, type CrewError, idInTopic, limits } from "@dsh-crew/domain";
import { Effect, Option, Stream } from "effect";
import type { Statement } from "effect/sql";
import { BotFolders } from "../../bots/BotFolders.ts";
import { indexAgain } from "../../gallery/botFiles.ts";
import { locateInFolder } from "../../outputs/locateInFolder.ts";
import { Paths } from "../../Paths.ts";
import { Blobs } from "../../store/Blobs.ts";
import { onDisk, toStoreFailure } from "../../store/failures.ts";
import { type Read, Store, type Write } from "../../store/Store.ts";
import { originAt, tryEach } from "./mirror.ts";
import { isFitToCarry, isWayClear, placeFile, stampOf, versionOf } from "./placeFile.ts";
import { infoOf, isWithin, portablePath, realLocation } from "../../system/locations.ts";
import { eachPage } from "../../store/eachPage.ts";

// A record holds its file's blob and its lineage: the versions that the file has had, newest first.
// Sync never removes a file, just as taking an output off its list never does.

const prefix = idInTopic("outputs", "");
const lineageLength = 100;
const pageSize = 300;

/** An output, and what this device knows of its file. */
interface Listed {
  readonly id: string;
  readonly botId: BotId;
  readonly path: string;
  readonly folder: string | null;
  readonly file: string | null;
  readonly stamp: string | null;
  readonly digest: string | null;
}

const listOutputs = Effect.fnUntraced(function* (condition: Statement.Fragment) {
  const { sql, query } = yield* Store;
  const listed: Array<Listed> = [];
  const after = (last?: Listed): Read<ReadonlyArray<Listed>> =>
    query(sql<Listed>`
      SELECT output.id, bot_id AS botId, path, folder, file, stamp, digest FROM output
      LEFT JOIN output_folders ON output_folders.output_id = output.id
      LEFT JOIN carried_files ON carried_files.output_id = output.id
      WHERE output.id > ${last?.id ?? ""} AND ${condition}
      ORDER BY output.id LIMIT ${pageSize}`);
  yield* eachPage(after, (page) => Effect.sync(() => listed.push(...page)));
  return listed;
});

interface Noted {
  readonly id: string;
  readonly file: string;
  readonly stamp: string;
  readonly digest: string;
  readonly lineage: string;
}

const note = (store: Store["Service"], { id, file, stamp, digest, lineage }: Noted): Write =>
  store.execute(store.sql`
    REPLACE INTO carried_files VALUES (${id}, ${file}, ${stamp}, ${digest}, ${lineage})`);

/** A file that is missing, too large or no plain file of its folder is passed over. */
const captureFile = Effect.fnUntraced(function* (output: Listed) {
  const { id, path, folder } = output;
  if (!folder || !isFitToCarry(path)) return;
  const file = output.file ?? join(folder, path);
  const info = yield* Effect.promise(() => infoOf(file));
  const stamp = stampOf(info);
  if (!info?.isFile() || stamp === output.stamp || info.size > limits.blobBytes.max) return;
  const { home } = yield* Paths;
  const real = yield* Effect.option(locateInFolder({ folder, home, path: file, asset: undefined }));
  if (Option.isNone(real)) return;

  const store = yield* Store;
  const chunks = Stream.fromAsyncIterable<Uint8Array, CrewError>(
    createReadStream(real.value),
    toStoreFailure,
  );
  const digest = yield* (yield* Blobs).putStream(chunks);
  // An output that takes another's place carries on that one's lineage.
  const [earlier] = yield* store.query(store.sql<{ lineage: string }>`
    SELECT lineage FROM carried_files WHERE file = ${file} ORDER BY rowid DESC LIMIT 1`);
  const versions = new Set([versionOf(digest), ...(earlier?.lineage.split(" ") ?? [])]);
  const lineage = [...versions].slice(0, lineageLength).join(" ");
  const value = yield* originAt(info.mtimeMs);
  const record = { id: prefix + id, name: path, digest, blob: digest, value, lineage };
  yield* store.write(
    Effect.gen(function* () {
      const known = [output.digest, (yield* store.find("carried", record.id))?.digest];
      if (!known.includes(digest)) yield* store.put("carried", record);
      yield* note(store, { id, file, stamp, digest, lineage });
    }),
  );
});

/** Only a tombstone tells: an output may also be missing because it has not arrived. */
const dropForgotten = Effect.gen(function* () {
  const store = yield* Store;
  const { sql } = store;
  const forgotten = yield* store.query(sql<{ id: string }>`
    SELECT id FROM (
      SELECT substr(id, ${prefix.length + 1}) AS id FROM carried WHERE id GLOB ${`${prefix}*`}
    ) AS filed
    WHERE id NOT IN (SELECT id FROM output)
    AND EXISTS (SELECT 1 FROM changes WHERE record_id = filed.id AND kind = 'output' AND deleted)`);
  for (const { id } of forgotten) {
    yield* Effect.andThen(store.write(store.remove("carried", prefix + id)), Effect.yieldNow);
  }
  const orphaned = sql`carried_files WHERE output_id NOT IN (SELECT id FROM output)`;
  if (yield* store.exists(orphaned)) {
    yield* store.write(store.execute(sql`DELETE FROM ${orphaned}`));
  }
});

export const captureOutputs: Effect.Effect<void, CrewError, Store | Blobs | Paths> = Effect.gen(
  function* () {
    const { sql } = yield* Store;
    const outputs = yield* listOutputs(sql`folder IS NOT NULL`);
    const captured = yield* Effect.result(tryEach(outputs, captureFile));
    yield* dropForgotten;
    yield* Effect.fromResult(captured);
  },
);

/** It waits for as long as its folder is away or a link is in its way. */
const deliverFile = Effect.fnUntraced(function* (output: Listed) {
  const store = yield* Store;
  const { id } = output;
  const record = yield* store.find("carried", prefix + id);
  if (!record?.blob || !isFitToCarry(output.path)) return;
  const folder =
    output.folder ??
    Option.getOrUndefined(yield* Effect.option((yield* BotFolders).prepare(output.botId)));
  if (!folder || !(yield* Effect.promise(() => infoOf(folder)))?.isDirectory()) return;

  const wanted = output.file ?? join(folder, output.path);
  const { home } = yield* Paths;
  if (isWithin(wanted, yield* Effect.promise(() => realLocation(home)))) return;
  const route = portablePath(folder, wanted);
  if (!(yield* Effect.promise(() => isWayClear(folder, route)))) return;

  const { blob: hash, digest, lineage = versionOf(hash) } = record;
  const source = yield* (yield* Blobs).locate(hash);
  const file = yield* onDisk(() =>
    placeFile(wanted, { source, hash, lineage: lineage.split(" ") }),
  );
  const stamp = stampOf(yield* Effect.promise(() => infoOf(file)));
  yield* store.write(
    Effect.gen(function* () {
      yield* note(store, { id, file, stamp, digest, lineage });
      yield* store.execute(store.sql`
        REPLACE INTO output_folders SELECT id, ${folder} FROM output WHERE id = ${id}`);
      yield* indexAgain(store, id);
      // Storing it again has open pages fetch its new name.
      const renamed = file !== wanted && (yield* store.find("output", id));
      if (renamed) yield* store.put("output", renamed);
    }),
  );
});

export const deliverOutputs: Effect.Effect<void, CrewError, Store | Blobs | Paths | BotFolders> =
  Effect.gen(function* () {
    const { sql } = yield* Store;
    const isDue = sql`EXISTS (
      SELECT 1 FROM carried WHERE carried.id = ${prefix} || output.id
      AND carried.data ->> 'digest' IS NOT carried_files.digest)`;
    yield* tryEach(yield* listOutputs(isDue), deliverFile);
  });
