import type { Effect, Scope } from "effect";
import type { Families } from "./Families.ts";
import type { Host } from "./host.ts";
import { wrapService } from "./wrap.ts";

interface Frame {
  readonly payload?: { readonly sessionId?: string };
}

type Mux = (...args: Array<unknown>) => AsyncIterable<Frame>;

/**
 * DSH sends every session's every chunk to each of its open pages, which have no use for a bot's:
 * that is ten times what our own feed sends. It has no extension point for this, so we wrap its
 * stream where it has one of this shape. A test pins that it still works.
 */
export const keepBotsOffHostPage = (
  host: Host,
  families: Families,
): Effect.Effect<void, never, Scope.Scope> =>
  wrapService<Mux>(
    host,
    "apiProxy",
    ["events.mux"],
    (mux) =>
      async function* (...args) {
        for await (const frame of mux(...args)) {
          if (!families.memberOf(frame.payload?.sessionId)) yield frame;
        }
      },
  );
