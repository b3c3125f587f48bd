import { MessagesRpc } from "@dsh-crew/rpc";
import { Runs } from "@dsh-crew/services";
import { Effect } from "effect";

export const messagesHandlers = MessagesRpc.toLayer(
  Effect.gen(function* () {
    const runs = yield* Runs;
    return MessagesRpc.of({
      "runs.send": (outgoing) => runs.send(outgoing),
    });
  }),
);
