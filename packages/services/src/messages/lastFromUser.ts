import type { Message, ThreadId } from "@dsh-crew/domain";
import { Effect } from "effect";
import type { Read, Store } from "../store/Store.ts";

export const lastFromUser = (
  store: Store["Service"],
  threadId: ThreadId,
): Read<Message | undefined> =>
  store
    .select(
      "message",
      store.sql`WHERE thread_id = ${threadId} AND author = 'user' ORDER BY stamp DESC, id DESC LIMIT 1`,
    )
    .pipe(Effect.map(([message]) => message));
