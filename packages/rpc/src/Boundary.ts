import { InternalError, LimitExceeded } from "@dsh-crew/domain";
import { Schema } from "effect";
import { RpcMiddleware } from "effect/rpc";

/**
 * Surrounds every RPC. On the server it keeps defects from reaching clients. On the client it
 * refuses an oversized request before sending it.
 */
export class Boundary extends RpcMiddleware.Service<Boundary>()("dsh-crew/rpc/Boundary", {
  error: Schema.Union([InternalError, LimitExceeded]),
  requiredForClient: true,
}) {}
