import { OutputsRpc } from "@dsh-crew/rpc";
import { Effect } from "effect";

export const outputsHandlers = OutputsRpc.toLayer(
  Effect.gen(function* () {
    return OutputsRpc.of({});
  }),
);
