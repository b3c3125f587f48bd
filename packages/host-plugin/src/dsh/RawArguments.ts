import type { StreamChunk } from "@deepseek-ai/dsh-llm";
import { Option, Schema } from "effect";

const parseJson = Schema.decodeUnknownOption(Schema.fromJsonString(Schema.Unknown));

/**
 * Watches tool arguments as the model streams them. The host repairs cut-off JSON, and keeps only
 * the first of two glued objects, so by the time a call runs the damage can no longer be seen.
 */
export class RawArguments {
  readonly #streamed = new Map<number, string>();
  readonly #malformed = new Set<string>();

  observe(chunk: StreamChunk): void {
    if (chunk.type === "block-start") this.#streamed.delete(chunk.index);
    if (chunk.type === "tool-call-delta") {
      this.#streamed.set(
        chunk.index,
        (this.#streamed.get(chunk.index) ?? "") + chunk.argumentsDelta,
      );
    }
    if (chunk.type === "block-end" && chunk.block.type === "tool-call") {
      const raw = this.#streamed.get(chunk.index)?.trim() ?? "";
      if (raw !== "" && Option.isNone(parseJson(raw))) this.#malformed.add(chunk.block.id);
    }
  }

  /** Call before each request: some providers number their calls from zero every time. */
  reset(): void {
    this.#streamed.clear();
    this.#malformed.clear();
  }

  isMalformed(callId: string): boolean {
    return this.#malformed.has(callId);
  }
}
