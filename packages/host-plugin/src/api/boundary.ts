import { InternalError, InvalidInput, clip } from "@dsh-crew/domain";
import { Boundary } from "@dsh-crew/rpc";
import { Cause, Effect, Layer, Schema } from "effect";
import type { RpcMessage, RpcServer } from "effect/rpc";

/** Logs a handler's defect, and gives the client a typed error that reveals nothing. */
export const serverBoundaryLayer: Layer.Layer<Boundary> = Layer.succeed(
  Boundary,
  (handler, { rpc }) =>
    Effect.catchDefect(handler, (defect) =>
      Effect.andThen(Effect.logError(`${rpc._tag} failed`, Cause.die(defect)), new InternalError()),
    ),
);

const encodeInvalidInput = Schema.encodeSync(InvalidInput);

const asTypedError = (response: RpcMessage.FromServerEncoded): RpcMessage.FromServerEncoded => {
  if (response._tag !== "Exit" || response.exit._tag !== "Failure") return response;
  const rejection = response.exit.cause.find((reason) => reason._tag === "Die");
  if (!rejection) return response;
  const detail = clip(String(rejection.defect), 500);
  const text = { en: `Invalid request: ${detail}`, zh: `请求无效：${detail}` };
  const error = encodeInvalidInput(new InvalidInput({ field: "payload", text }));
  return { ...response, exit: { _tag: "Failure", cause: [{ _tag: "Fail", error }] } };
};

/**
 * The RPC server rejects an unknown name or a bad payload as a defect, before any middleware runs.
 * This makes that a typed error. Handlers' defects never get here: `Boundary` has caught them.
 */
export const withTypedRejections = (
  protocol: RpcServer.Protocol["Service"],
): RpcServer.Protocol["Service"] => ({
  ...protocol,
  send: (clientId, response) => protocol.send(clientId, asTypedError(response)),
});
