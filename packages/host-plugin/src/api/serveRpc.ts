import { limits } from "@dsh-crew/domain";
import { type Boundary, CrewRpc, type CrewRpcs } from "@dsh-crew/rpc";
import { Effect, type Scope } from "effect";
import { type Rpc, RpcSerialization, RpcServer } from "effect/rpc";
import { withTypedRejections } from "./boundary.ts";

export type Handlers = Rpc.ToHandler<CrewRpcs> | Boundary;

// Requests are limited in size; answers, such as a page of long messages, are not.
const serialization: RpcSerialization.RpcSerialization["Service"] = {
  ...RpcSerialization.ndjson,
  makeUnsafe: () => ({
    decode: RpcSerialization.makeNdjson({ maxBufferSize: limits.requestBytes.max }).makeUnsafe()
      .decode,
    encode: RpcSerialization.makeNdjson({ maxBufferSize: "unbounded" }).makeUnsafe().encode,
  }),
};

/** Answers the RPC over one transport until the scope closes. */
export const serveRpc = Effect.fnUntraced(function* <
  Transport extends { readonly protocol: RpcServer.Protocol["Service"] },
  R,
>(
  makeTransport: Effect.Effect<Transport, never, R>,
): Effect.fn.Return<
  Transport,
  never,
  Exclude<R, RpcSerialization.RpcSerialization> | Handlers | Scope.Scope
> {
  const transport = yield* makeTransport.pipe(
    Effect.provideService(RpcSerialization.RpcSerialization, serialization),
  );
  yield* RpcServer.make(CrewRpc, { disableFatalDefects: true, disableTracing: true }).pipe(
    Effect.provideService(RpcServer.Protocol, withTypedRejections(transport.protocol)),
    Effect.forkScoped,
  );
  return transport;
});
