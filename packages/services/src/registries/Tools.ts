import { type Bot, type CrewError, InvalidInput, type Turn } from "@dsh-crew/domain";
import { Context, Effect, Layer, Schema } from "effect";
import type { ToolSpec } from "../ports/AgentHost.ts";
import type { Seat } from "../team/Seats.ts";
import { makeRegistry, type Registry } from "./Registry.ts";

/** Who is calling. It comes from the host, never from the model's arguments. */
export interface ToolCaller {
  readonly bot: Bot;
  readonly seat: Seat;
  readonly turn: Turn;
}

interface ToolDefinition<Input> {
  readonly name: string;
  readonly description: string;
  readonly input: Schema.Codec<Input, unknown>;
  /** `harmless` runs in every tier. `other` is refused in view, and asked about in ask. */
  readonly access: "harmless" | "other";
  /** By default, every bot. It must follow from settings alone, or the tool list breaks caches. */
  readonly offeredTo?: (seat: Seat) => boolean;
  readonly handler: (input: Input, caller: ToolCaller) => Effect.Effect<string, CrewError>;
}

export interface Tool extends ToolSpec {
  readonly access: "harmless" | "other";
  offeredTo(seat: Seat): boolean;
  /** Checks the model's arguments against the schema, then runs the handler. */
  call(input: unknown, caller: ToolCaller): Effect.Effect<string, CrewError>;
}

/** Declares a model-facing tool once: its schema both describes and validates the arguments. */
export const defineTool = <Input>(definition: ToolDefinition<Input>): Tool => ({
  name: definition.name,
  description: definition.description,
  access: definition.access,
  offeredTo: definition.offeredTo ?? (() => true),
  jsonSchema: Schema.toJsonSchemaDocument(definition.input).schema,
  call: (input, caller) =>
    Schema.decodeUnknownEffect(definition.input)(input).pipe(
      Effect.mapError(
        ({ message }) =>
          new InvalidInput({
            field: "arguments",
            text: { en: `Invalid arguments: ${message}`, zh: `参数无效：${message}` },
          }),
      ),
      Effect.flatMap((decoded) => definition.handler(decoded, caller)),
    ),
});

/** The tools that capabilities add to the host's own. */
export class Tools extends Context.Service<Tools, Registry<Tool>>()("dsh-crew/registries/Tools") {
  static readonly layer: Layer.Layer<Tools> = Layer.sync(Tools, makeRegistry<Tool>);
}
