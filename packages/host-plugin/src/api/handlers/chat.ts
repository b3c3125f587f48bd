import { ChatRpc } from "@dsh-crew/rpc";
import { Feed, Messages, Receipts, Runs } from "@dsh-crew/services";
import { Effect } from "effect";

export const chatHandlers = ChatRpc.toLayer(
  Effect.gen(function* () {
    const feed = yield* Feed;
    const messages = yield* Messages;
    const runs = yield* Runs;
    const receipts = yield* Receipts;
    return ChatRpc.of({
      "feed.follow": ({ since }) => feed.follow(since),
      "runs.stop": ({ threadId }) => runs.stop(threadId),
      "runs.retry": ({ messageId }) => runs.retry(messageId),
      "runs.wait": ({ id }) => Effect.all({ run: runs.wait(id), messages: messages.ofRun(id) }),
      "turns.receipt": ({ id }) => receipts.of(id),
    });
  }),
);
