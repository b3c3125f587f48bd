import { realpath } from "node:fs/promises";
import {
  type Bot,
  type BotId,
  lowestTier,
  type ModelRoute,
  type NotFound,
  type Room,
  type RunId,
  type StoreFailure,
  type Tier,
} from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import { BotFolders } from "../bots/BotFolders.ts";
import { roomOfThread } from "../chat/roomOfThread.ts";
import { sharedFolderPath } from "../rooms/sharedFolderPath.ts";
import { onDisk } from "../store/failures.ts";
import { type Read, Store } from "../store/Store.ts";

/** A bot as it takes part in one run: its own settings, under those of the room and the run. */
export interface Seat {
  readonly bot: Bot;
  readonly room: Room;
  /** The lowest of its own, the room's, and that of whoever delegated the run. */
  readonly tier: Tier;
  readonly routes: ReadonlyArray<ModelRoute>;
  /** Whether another bot set this run going. */
  readonly isDelegated: boolean;
}

export class Seats extends Context.Service<
  Seats,
  {
    of(ids: { botId: BotId; runId: RunId }): Effect.Effect<Seat, NotFound | StoreFailure>;
    /** The real path where it works: the room's shared folder, or else its own. */
    folderOf(seat: Pick<Seat, "bot" | "room">): Read<string>;
  }
>()("dsh-crew/team/Seats") {
  static readonly layer: Layer.Layer<Seats, never, Store | BotFolders> = Layer.effect(
    Seats,
    Effect.suspend(() => make),
  );
}

const make = Effect.gen(function* () {
  const store = yield* Store;
  const folders = yield* BotFolders;

  return Seats.of({
    of: Effect.fnUntraced(function* ({ botId, runId }) {
      const bot = yield* store.get("bot", botId);
      const run = yield* store.get("run", runId);
      const room = yield* roomOfThread(store, run.threadId);
      return {
        bot,
        room,
        tier: lowestTier(bot.tier, room.group?.tier, run.delegation?.tier),
        routes: room.group?.route ? [room.group.route] : bot.routes,
        isDelegated: run.delegation !== undefined,
      };
    }),
    folderOf: Effect.fnUntraced(function* ({ bot, room }) {
      const shared = yield* sharedFolderPath(store, room.id);
      return yield* shared ? onDisk(() => realpath(shared)) : folders.prepare(bot.id);
    }),
  });
});
