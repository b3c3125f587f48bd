import { CrewError, InternalError, type Localized } from "@dsh-crew/domain";
import { CrewClient, type CrewRpcs } from "@dsh-crew/rpc";
import { type Effect, ManagedRuntime, Predicate, Schema } from "effect";
import type { Rpc, RpcClientError } from "effect/rpc";

export type RpcName = CrewRpcs["_tag"];
export type PayloadOf<Name extends RpcName> = Rpc.Payload<Rpc.ExtractTag<CrewRpcs, Name>>;
export type ResultOf<Name extends RpcName> = Rpc.Success<Rpc.ExtractTag<CrewRpcs, Name>>;
export type RpcFailure = CrewError | RpcClientError.RpcClientError;

export type ClientRuntime = ManagedRuntime.ManagedRuntime<CrewClient, never>;

let runtime: ClientRuntime | undefined;

/** Opens this tab's one WebSocket, which carries every call and the feed. */
export const openClient = (hostUrl: string): ClientRuntime => {
  runtime = ManagedRuntime.make(CrewClient.layerWebSocket(hostUrl));
  return runtime;
};

/** Calls any RPC that gives one value. It rejects with an `RpcFailure`. */
export const callRpc = async <Name extends RpcName>(
  name: Name,
  payload: PayloadOf<Name>,
): Promise<ResultOf<Name>> => {
  if (!runtime) throw new InternalError();
  type Call = (input: PayloadOf<Name>) => Effect.Effect<ResultOf<Name>, RpcFailure>;
  return runtime.runPromise(CrewClient.use((client) => (client[name] as Call)(payload)));
};

const offline: Localized = {
  en: "DSH cannot be reached. Check that it is running, then try again.",
  zh: "无法连接到 DSH。请确认它正在运行，然后重试。",
};

export const isCrewError = Schema.is(CrewError);

/** What to tell the user about anything that a call or a render threw. */
export const errorText = (error: unknown): Localized => {
  if (isCrewError(error)) return error.text;
  return Predicate.isTagged(error, "RpcClientError") ? offline : new InternalError().text;
};
