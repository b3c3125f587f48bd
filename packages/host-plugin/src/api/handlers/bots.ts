import { BotsRpc } from "@dsh-crew/rpc";
import { BotFolders, Bots } from "@dsh-crew/services";
import { Effect } from "effect";

export const botsHandlers = BotsRpc.toLayer(
  Effect.gen(function* () {
    const bots = yield* Bots;
    const folders = yield* BotFolders;
    return BotsRpc.of({
      "bots.list": () => bots.list,
      "bots.create": (bot) => bots.create(bot),
      "bots.update": ({ id, ...changes }) => bots.update(id, changes),
      "bots.remove": ({ id }) => bots.remove(id),
      "bots.folder": ({ id }) => folders.get(id),
      "bots.chooseFolder": ({ id, path }) => folders.choose(id, path),
    });
  }),
);
