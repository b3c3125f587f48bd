import type { LlmFailure } from "@deepseek-ai/dsh-llm";
import type { TurnEndReason } from "@deepseek-ai/dsh-session";
import { clip, type Ending, interruptedEnding, oneLine, type Problem } from "@dsh-crew/domain";

const kindByCode = new Map<string, Problem["kind"]>([
  ["AUTH", "auth"],
  ["INVALID_CREDENTIAL", "auth"],
  ["MISSING_CREDENTIAL", "noModel"],
  ["NO_ADAPTER", "noModel"],
  ["UNKNOWN_MODEL", "noModel"],
  ["QUOTA", "quota"],
  ["HTTP_402", "quota"],
  ["RATE_LIMIT", "rateLimit"],
  ["TIMEOUT", "timeout"],
  ["HTTP_408", "timeout"],
  ["TRANSPORT", "network"],
  ["STREAM_CLOSED", "network"],
  ["CONTEXT_WINDOW_EXCEEDED", "contextFull"],
  ["UNKNOWN", "host"],
]);

/** Anything shaped like a key. Providers and proxies quote request headers in their errors. */
const keyLike = /\bsk-[\w*.-]+|\bBearer\s+\S+|[\w-]{32,}/gi;

export const problemOf = (failure: LlmFailure): Problem => {
  const kind = kindByCode.get(failure.code) ?? "provider";
  // A refusal of the key often repeats the key, so none of its text is kept.
  if (kind === "auth") return { kind };
  return { kind, detail: clip(oneLine(clip(failure.message, 2000).replace(keyLike, "…")), 300) };
};

export const endingOf = (reason: TurnEndReason): Ending => {
  switch (reason.kind) {
    case "completed":
      return { outcome: "completed" };
    case "error":
      return { outcome: "failed", problem: problemOf(reason.error) };
    case "max-tokens":
      return { outcome: "incomplete", problem: { kind: "maxTokens" } };
    // Our own Stop never waits for an ending, so an abort here came from the host.
    case "aborted":
    case "interrupted":
      return interruptedEnding;
    default:
      return { outcome: "incomplete", problem: { kind: "host", detail: reason.kind } };
  }
};
