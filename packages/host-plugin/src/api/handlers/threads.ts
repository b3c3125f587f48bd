import { ThreadsRpc } from "@dsh-crew/rpc";
import { Threads, Overviews } from "@dsh-crew/services";
import { Effect } from "effect";

export const threadsHandlers = ThreadsRpc.toLayer(
  Effect.gen(function* () {
    const threads = yield* Threads;
    const overviews = yield* Overviews;
    return ThreadsRpc.of({
      "threads.list": () => overviews.list,
      "threads.create": ({ roomId }) => threads.create(roomId),
    });
  }),
);
