import { ThreadsRpc } from "@dsh-crew/rpc";
import { BackgroundBudget, Filing, Overviews, Threads } from "@dsh-crew/services";
import { Effect } from "effect";

export const threadsHandlers = ThreadsRpc.toLayer(
  Effect.gen(function* () {
    const threads = yield* Threads;
    const overviews = yield* Overviews;
    const filing = yield* Filing;
    const budget = yield* BackgroundBudget;
    return ThreadsRpc.of({
      "threads.list": () => overviews.list,
      "threads.create": ({ roomId }) => threads.create(roomId),
      "threads.update": ({ id, changes }) => threads.update(id, changes),
      "threads.remove": ({ id }) => threads.remove(id),
      "threads.clear": ({ id }) => threads.clear(id),
      "threads.markRead": ({ id }) => overviews.markRead(id),
      "rooms.list": () => filing.rooms,
      "rooms.place": ({ id, place }) => filing.place(id, place),
      "sections.list": () => filing.sections,
      "sections.create": ({ name, roomIds }) => filing.createSection(name, roomIds),
      "sections.rename": ({ id, name }) => filing.renameSection(id, name),
      "sections.remove": ({ id }) => filing.removeSection(id),
      "background.today": () => budget.today,
    });
  }),
);
