import type { Assignment, CrewError } from "@dsh-crew/domain";
import { Effect } from "effect";
import { Bots } from "../bots/Bots.ts";
import { Store } from "../store/Store.ts";

/** Sets the routes of all these bots, or of none. Gives what they had before, to undo it with. */
export const assignRoutes = Effect.fn("assignRoutes")(function* (
  assignments: ReadonlyArray<Assignment>,
): Effect.fn.Return<ReadonlyArray<Assignment>, CrewError, Store | Bots> {
  const store = yield* Store;
  const bots = yield* Bots;
  const assign = Effect.fnUntraced(function* ({ id, routes }: Assignment) {
    const before = yield* store.get("bot", id);
    yield* bots.update(id, { routes });
    yield* Effect.yieldNow;
    return { id, routes: before.routes };
  });
  return yield* store.write(Effect.forEach(assignments, assign));
});
