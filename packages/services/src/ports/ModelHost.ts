import type { Catalogue, HostUnavailable, ModelRoute, NewModel, Problem } from "@dsh-crew/domain";
import { Context, Data, type Effect } from "effect";

export class ModelFailed extends Data.TaggedError("ModelFailed")<{ readonly problem: Problem }> {}

export interface Completion {
  readonly route: ModelRoute;
  readonly system: string;
  readonly prompt: string;
  readonly maxTokens: number;
}

/** The chat models that the host knows. Their settings and keys stay with the host. */
export class ModelHost extends Context.Service<
  ModelHost,
  {
    readonly catalogue: Effect.Effect<Catalogue, HostUnavailable>;
    readonly defaultRoute: Effect.Effect<ModelRoute | undefined, HostUnavailable>;
    /** Saves the model in the host's settings and makes it the default. */
    add(model: NewModel): Effect.Effect<ModelRoute, HostUnavailable>;
    /** One request with no tools and no retries. */
    complete(request: Completion): Effect.Effect<string, ModelFailed | HostUnavailable>;
  }
>()("dsh-crew/ports/ModelHost") {}
