import {
  botName,
  type NotFound,
  Refused,
  type StoreFailure,
  type ThreadId,
} from "@dsh-crew/domain";
import { Effect } from "effect";
import { roomOfThread } from "../chat/roomOfThread.ts";
import type { Store } from "../store/Store.ts";

/** Fails in the private chat of a paused bot. A group room says instead who will not answer. */
export const refuseIfPaused = Effect.fnUntraced(function* (
  store: Store["Service"],
  threadId: ThreadId,
): Effect.fn.Return<void, NotFound | Refused | StoreFailure> {
  const room = yield* roomOfThread(store, threadId);
  const [botId] = room.botIds;
  const bot = botId && !room.group ? yield* store.get("bot", botId) : undefined;
  if (!bot?.paused) return;
  yield* new Refused({
    reason: "paused",
    text: {
      en: `${botName(bot, "en")} is paused. Resume it, then try again.`,
      zh: `“${botName(bot, "zh")}”已暂停，请先恢复再试。`,
    },
  });
});
