import { join } from "node:path";
import {
  type BotId,
  type FileKind,
  fileTypeOf,
  type LimitExceeded,
  newId,
  type NotFound,
  type Output,
  OutputId,
  type OutputQuery,
  type Refused,
  type StoreFailure,
  type Turn,
  type TurnId,
  type WorkScope,
} from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import type { Statement } from "effect/sql";
import { BotFolders } from "../bots/BotFolders.ts";
import { Paths } from "../Paths.ts";
import { type ListPage, pageOf } from "../store/pageOf.ts";
import { idList } from "../store/query.ts";
import { type Read, Store, type Write } from "../store/Store.ts";
import { locateInFolder, notOnThisDevice } from "./locateInFolder.ts";
import { infoOf, portablePath } from "../system/locations.ts";
import { inBatches } from "../store/inBatches.ts";

export type MadeFile = Pick<Output, "path" | "bytes">;

export class Outputs extends Context.Service<
  Outputs,
  {
    /** `files` lie in `folder`, and the first of them ends up at the top of the list. */
    record(
      turn: Turn,
      folder: string,
      files: ReadonlyArray<MadeFile>,
    ): Effect.Effect<void, StoreFailure>;
    get(id: OutputId): Effect.Effect<Output, NotFound | StoreFailure>;
    page(query: OutputQuery): Effect.Effect<ListPage<Output>, LimitExceeded | StoreFailure>;
    ofTurn(turnId: TurnId): Read<ReadonlyArray<Output>>;
    counts(scope: WorkScope): Read<ReadonlyArray<{ kind: FileKind; count: number }>>;
    /** Takes an output off the list. Its file stays. */
    forget(id: OutputId): Effect.Effect<void, StoreFailure>;
    forgetAll(botId: BotId): Write;
    /**
     * The real path of an output's file, or of an image, style sheet or script that it refers to
     * as `asset`. That is always a plain file inside the folder that it was made in and outside the host's home.
     */
    locate(id: OutputId, asset?: string): Effect.Effect<string, NotFound | Refused | StoreFailure>;
  }
>()("dsh-crew/outputs/Outputs") {
  static readonly layer: Layer.Layer<Outputs, never, Store | Paths | BotFolders> = Layer.effect(
    Outputs,
    Effect.suspend(() => make),
  );
}

const make = Effect.gen(function* () {
  const store = yield* Store;
  const paths = yield* Paths;
  const folders = yield* BotFolders;
  const { sql } = store;

  const removeAll = (rows: ReadonlyArray<{ id: string }>): Write =>
    Effect.forEach(rows, ({ id }) => store.remove("output", id), { discard: true });

  const put = Effect.fnUntraced(function* (turn: Turn, folder: string, file: MadeFile) {
    const earlier = yield* store.query(sql<{ id: string }>`
      SELECT id FROM output JOIN output_folders ON output_id = id
      WHERE path = ${file.path} AND folder = ${folder}
        AND NOT EXISTS (SELECT 1 FROM carried_files WHERE carried_files.output_id = id)
      UNION SELECT id FROM output JOIN carried_files ON output_id = id
      WHERE file = ${join(folder, file.path)}`);
    yield* removeAll(earlier);
    const output: Output = {
      ...file,
      id: newId(OutputId),
      botId: turn.botId,
      threadId: turn.threadId,
      turnId: turn.id,
      kind: fileTypeOf(file.path).kind,
      time: turn.endedAt ?? turn.startedAt,
    };
    yield* store.put("output", output);
    yield* store.execute(sql`INSERT INTO output_folders VALUES (${output.id}, ${folder})`);
  });

  const record: Outputs["Service"]["record"] = Effect.fnUntraced(function* (turn, folder, files) {
    const botExists = store.exists(sql`bot WHERE id = ${turn.botId}`);
    yield* inBatches(store, files.toReversed(), (file) =>
      Effect.when(put(turn, folder, file), botExists),
    );
  });

  /** Sync may have put a file under another name, beside one that it must not replace. */
  const asNamedHere = Effect.fnUntraced(function* (outputs: ReadonlyArray<Output>) {
    const ids = outputs.map(({ id }) => id);
    const placed = yield* store.query(sql<{ id: string; folder: string; file: string }>`
      SELECT output_id AS id, folder, file FROM carried_files JOIN output_folders USING (output_id)
      WHERE output_id IN ${idList(sql, ids)}`);
    const here = new Map(placed.map(({ id, folder, file }) => [id, portablePath(folder, file)]));
    return outputs.map((output) => ({ ...output, path: here.get(output.id) ?? output.path }));
  });

  const select = (clauses: Statement.Fragment): Read<ReadonlyArray<Output>> =>
    Effect.flatMap(store.select("output", clauses), asNamedHere);

  const get = Effect.fnUntraced(function* (id: OutputId) {
    const stored = yield* store.get("output", id);
    return (yield* asNamedHere([stored]))[0] ?? stored;
  });

  const within = ({ botId, roomId }: WorkScope): Statement.Fragment =>
    sql.and([
      ...(botId ? [sql`bot_id = ${botId}`] : []),
      ...(roomId ? [sql`thread_id IN (SELECT id FROM thread WHERE room_id = ${roomId})`] : []),
    ]);

  const page: Outputs["Service"]["page"] = (query) => {
    const conditions = sql.and([
      within(query),
      ...(query.threadId ? [sql`thread_id = ${query.threadId}`] : []),
      ...(query.kind ? [sql`kind = ${query.kind}`] : []),
      ...(query.before ? [sql`id < ${query.before.id}`] : []),
    ]);
    return pageOf(query, (count) =>
      select(sql`WHERE ${conditions} ORDER BY id DESC LIMIT ${count}`),
    );
  };

  /** Another device's output may be in the bot's folder all the same, as on a shared drive. */
  const findShared = Effect.fnUntraced(
    function* ({ botId, path, bytes }: Output) {
      const folder = yield* folders.prepare(botId);
      const file = yield* locateInFolder({ folder, home: paths.home, path, asset: undefined });
      const info = yield* Effect.promise(() => infoOf(file));
      return info?.size === bytes ? folder : yield* notOnThisDevice;
    },
    Effect.mapError(() => notOnThisDevice),
  );

  const locate = Effect.fn("Outputs.locate")(function* (id: OutputId, asset?: string) {
    const output = yield* get(id);
    const [here] = yield* store.query(sql<{ folder: string }>`
      SELECT folder FROM output_folders WHERE output_id = ${id}`);
    const folder = here?.folder ?? (yield* findShared(output));
    return yield* locateInFolder({ folder, home: paths.home, path: output.path, asset });
  });

  return Outputs.of({
    record,
    page,
    locate,
    get,
    ofTurn: (turnId) => select(sql`WHERE turn_id = ${turnId} ORDER BY id DESC`),
    counts: (scope) =>
      store.query(sql<{ kind: FileKind; count: number }>`
        SELECT kind, count(*) AS count FROM output WHERE ${within(scope)} GROUP BY kind`),
    forget: (id) => store.write(store.remove("output", id)),
    forgetAll: (botId) =>
      Effect.flatMap(
        store.query(sql<{ id: string }>`SELECT id FROM output WHERE bot_id = ${botId}`),
        removeAll,
      ),
  });
});
