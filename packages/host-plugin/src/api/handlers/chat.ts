import { ChatRpc } from "@dsh-crew/rpc";
import { Feed, Messages, Receipts, Runs, Store } from "@dsh-crew/services";
import { Effect } from "effect";

export const chatHandlers = ChatRpc.toLayer(
  Effect.gen(function* () {
    const feed = yield* Feed;
    const messages = yield* Messages;
    const store = yield* Store;
    const runs = yield* Runs;
    const receipts = yield* Receipts;
    return ChatRpc.of({
      "feed.follow": ({ since }) => feed.follow(since),
      "runs.get": ({ id }) => store.get("run", id),
      "runs.stop": ({ threadId }) => runs.stop(threadId),
      "runs.retry": ({ messageId }) => runs.retry(messageId),
      "runs.wait": ({ id }) => Effect.all({ run: runs.wait(id), messages: messages.ofRun(id) }),
      "turns.receipt": ({ id }) => receipts.of(id),
    });
  }),
);
