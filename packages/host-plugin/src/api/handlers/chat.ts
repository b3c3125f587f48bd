import { ChatRpc } from "@dsh-crew/rpc";
import { Cards, Feed, Messages, Overviews, Receipts, Runs, Threads } from "@dsh-crew/services";
import { Effect } from "effect";

export const chatHandlers = ChatRpc.toLayer(
  Effect.gen(function* () {
    const feed = yield* Feed;
    const threads = yield* Threads;
    const overviews = yield* Overviews;
    const messages = yield* Messages;
    const runs = yield* Runs;
    const receipts = yield* Receipts;
    const cards = yield* Cards;
    return ChatRpc.of({
      "feed.follow": ({ since }) => feed.follow(since),
      "threads.list": () => overviews.list,
      "threads.create": ({ roomId }) => threads.create(roomId),
      "messages.page": (request) => messages.page(request),
      "runs.send": (outgoing) => runs.send(outgoing),
      "runs.stop": ({ threadId }) => runs.stop(threadId),
      "runs.retry": ({ messageId }) => runs.retry(messageId),
      "runs.wait": ({ id }) => Effect.all({ run: runs.wait(id), messages: messages.ofRun(id) }),
      "turns.receipt": ({ id }) => receipts.of(id),
      "cards.decide": ({ messageId, decision }) => cards.decide(messageId, decision),
      "cards.answer": ({ messageId, answers }) => cards.answer(messageId, answers),
    });
  }),
);
