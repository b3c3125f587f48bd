import type { BotId } from "@dsh-crew/domain";
import { BotsRpc } from "@dsh-crew/rpc";
import {
  BotFolders,
  Bots,
  browseFolder,
  createFolder,
  Departments,
  Introductions,
  Pauses,
  Photos,
} from "@dsh-crew/services";
import { Array, Effect } from "effect";

export const botsHandlers = BotsRpc.toLayer(
  Effect.gen(function* () {
    const bots = yield* Bots;
    const departments = yield* Departments;
    const folders = yield* BotFolders;
    const introductions = yield* Introductions;
    const pauses = yield* Pauses;
    const photos = yield* Photos;

    const keptFolders = Effect.fnUntraced(function* ({ ids }: { ids: ReadonlyArray<BotId> }) {
      return Array.dedupe((yield* Effect.forEach(ids, (id) => folders.holdingFiles(id))).flat());
    });

    return BotsRpc.of({
      "bots.list": () => bots.list,
      "bots.create": ({ introduce, ...fields }) =>
        introduce ? introductions.createBot(fields, introduce) : bots.create(fields),
      "bots.update": ({ id, ...changes }) => bots.update(id, changes),
      "bots.remove": ({ id }) => bots.remove(id),
      // The folders go first, as a bot's choice of folder is deleted with it.
      "bots.removeMany": ({ ids }) =>
        Effect.all({ keptFolders: keptFolders({ ids }), bots: bots.removeMany(ids) }),
      "bots.keptFolders": keptFolders,
      "bots.makeChief": ({ id }) => bots.makeChief(id),
      "bots.setPaused": ({ id, paused }) => pauses.set(id, paused),
      "bots.setSpecialists": ({ id, specialistIds }) =>
        departments.setSpecialists(id, specialistIds),
      "bots.changeSpecialists": ({ id, ...changes }) => departments.changeSpecialists(id, changes),
      "bots.formDepartment": ({ sectionId, head }) => departments.fromSection(sectionId, head),
      "bots.folder": ({ id }) => folders.get(id),
      "bots.chooseFolder": ({ id, path }) => folders.choose(id, path),
      "folders.browse": ({ path }) => browseFolder(path),
      "folders.create": ({ parent, name }) => createFolder(parent, name),
      "photos.list": () => photos.list,
      "photos.add": ({ hash }) => photos.add(hash),
      "photos.remove": ({ id }) => photos.remove(id),
    });
  }),
);
