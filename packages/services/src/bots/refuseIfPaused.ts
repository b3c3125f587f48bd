import {
  botName,
  type NotFound,
  Refused,
  type StoreFailure,
  type ThreadId,
} from "@dsh-crew/domain";
import { Effect } from "effect";
import type { Store } from "../store/Store.ts";

/** Fails when every bot that could answer in the thread is paused. */
export const refuseIfPaused = Effect.fnUntraced(function* (
  store: Store["Service"],
  threadId: ThreadId,
): Effect.fn.Return<void, NotFound | Refused | StoreFailure> {
  const thread = yield* store.get("thread", threadId);
  const room = yield* store.get("room", thread.roomId);
  const bots = yield* Effect.forEach(room.botIds, (id) => store.get("bot", id));
  if (bots.some((bot) => !bot.paused)) return;
  yield* new Refused({
    reason: "paused",
    text: {
      en: `${botName(bots[0], "en")} is paused. Resume it, then try again.`,
      zh: `“${botName(bots[0], "zh")}”已暂停，请先恢复再试。`,
    },
  });
});
