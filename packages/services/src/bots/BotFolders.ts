import { mkdir, opendir, realpath, rmdir } from "node:fs/promises";
import { join } from "node:path";
import type { BotId, InvalidInput, NotFound, StoreFailure } from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import { Paths } from "../Paths.ts";
import { onDisk } from "../store/failures.ts";
import { type Read, Store } from "../store/Store.ts";
import { workingFolder } from "./workingFolder.ts";

export interface BotFolder {
  readonly path: string;
  readonly isDefault: boolean;
}

/** Where each bot works. Paths belong to this device, so they are not part of the bot's record. */
export class BotFolders extends Context.Service<
  BotFolders,
  {
    get(botId: BotId): Read<BotFolder>;
    /** Creates the folder if need be, and gives its real path. */
    prepare(botId: BotId): Read<string>;
    /** Its chosen and its default folder, as far as they hold anything. */
    holdingFiles(botId: BotId): Read<ReadonlyArray<string>>;
    /** Deletes the default folder, unless it holds anything. */
    dropIfEmpty(botId: BotId): Effect.Effect<void>;
    /** `null` goes back to the default. */
    choose(
      botId: BotId,
      path: string | null,
    ): Effect.Effect<BotFolder, InvalidInput | NotFound | StoreFailure>;
  }
>()("dsh-crew/bots/BotFolders") {
  static readonly layer: Layer.Layer<BotFolders, never, Store | Paths> = Layer.effect(
    BotFolders,
    Effect.suspend(() => make),
  );
}

const holdsAnything = async (path: string): Promise<boolean> => {
  const folder = await opendir(path);
  return (await folder.read().finally(() => folder.close())) !== null;
};

const make = Effect.gen(function* () {
  const store = yield* Store;
  const paths = yield* Paths;
  const { sql } = store;

  const defaultFor = (botId: BotId): string => join(paths.botFolders, encodeURIComponent(botId));

  const get = Effect.fnUntraced(function* (botId: BotId) {
    const [chosen] = yield* store.query(
      sql<{ path: string }>`SELECT path FROM bot_folders WHERE bot_id = ${botId}`,
    );
    return { path: chosen?.path ?? defaultFor(botId), isDefault: chosen === undefined };
  });

  const prepare = Effect.fnUntraced(function* (botId: BotId) {
    const { path, isDefault } = yield* get(botId);
    // A chosen folder may be on a drive that is not mounted now, so it is never made anew.
    if (isDefault) yield* onDisk(() => mkdir(path, { recursive: true, mode: 0o700 }));
    return yield* onDisk(() => realpath(path));
  });

  const choose = Effect.fn("BotFolders.choose")(function* (botId: BotId, typed: string | null) {
    const path = typed === null ? null : yield* workingFolder(typed, paths.home);
    const statement =
      path === null
        ? sql`DELETE FROM bot_folders WHERE bot_id = ${botId}`
        : sql`INSERT OR REPLACE INTO bot_folders VALUES (${botId}, ${path})`;
    yield* store.write(Effect.andThen(store.get("bot", botId), store.execute(statement)));
    return yield* get(botId);
  });

  const holdingFiles = Effect.fnUntraced(function* (botId: BotId) {
    const candidates = new Set([(yield* get(botId)).path, defaultFor(botId)]);
    return yield* Effect.filter(candidates, (path) =>
      Effect.promise(() => holdsAnything(path).catch(() => false)),
    );
  });

  return BotFolders.of({
    get,
    prepare,
    holdingFiles,
    dropIfEmpty: (botId) => Effect.ignore(onDisk(() => rmdir(defaultFor(botId)))),
    choose,
  });
});
