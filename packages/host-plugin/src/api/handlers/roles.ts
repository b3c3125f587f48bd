import { RolesRpc } from "@dsh-crew/rpc";
import { readyTeams, Roles, Teams } from "@dsh-crew/services";
import { Effect } from "effect";

export const rolesHandlers = RolesRpc.toLayer(
  Effect.gen(function* () {
    const roles = yield* Roles;
    const teams = yield* Teams;

    return RolesRpc.of({
      "roles.library": () => roles.library,
      "roles.search": ({ query }) => roles.search(query),
      "roles.get": ({ id }) => roles.get(id),
      "roles.add": ({ id, language }) => teams.addRole(id, language),
      "roles.addDepartment": ({ category, language }) => teams.addDepartment(category, language),
      "teams.readyMade": ({ language }) => Effect.succeed(readyTeams(language)),
      "teams.preview": ({ team }) => teams.preview(team),
      "teams.add": ({ team }) => teams.add(team),
      "teams.exportBots": ({ ids, language }) => teams.exportBots(ids, language),
      "teams.exportRoom": ({ id, language }) => teams.exportRoom(id, language),
    });
  }),
);
