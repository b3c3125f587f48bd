import { MessagesRpc } from "@dsh-crew/rpc";
import { Meters, Revisions, Runs } from "@dsh-crew/services";
import { Effect } from "effect";

export const messagesHandlers = MessagesRpc.toLayer(
  Effect.gen(function* () {
    const runs = yield* Runs;
    const revisions = yield* Revisions;
    const meters = yield* Meters;
    return MessagesRpc.of({
      "runs.send": (outgoing) => runs.send(outgoing),
      "messages.withdraw": ({ id }) => revisions.withdraw(id),
      "messages.answerAgain": ({ id }) => revisions.answerAgain(id),
      "messages.react": ({ id, emoji, on }) => revisions.react(id, emoji, on),
      "messages.usage": ({ threadId }) => meters.read(threadId),
    });
  }),
);
