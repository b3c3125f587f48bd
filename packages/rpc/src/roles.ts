import {
  AddedTeam,
  BotId,
  ExportedTeam,
  Language,
  ReadyTeam,
  Role,
  RoleCategory,
  RoleLibrary,
  RoleSummary,
  RoomId,
  Team,
  TeamPlan,
} from "@dsh-crew/domain";
import { Schema } from "effect";
import { RpcGroup } from "effect/rpc";
import { defineRpc } from "./define.ts";

export const RolesRpc = RpcGroup.make(
  defineRpc("roles.library", { success: RoleLibrary }),
  defineRpc("roles.search", {
    payload: { query: Schema.String },
    success: Schema.Array(RoleSummary),
  }),
  defineRpc("roles.get", { payload: { id: Schema.String }, success: Role }),
  defineRpc("roles.add", {
    payload: { id: Schema.String, language: Language },
    success: AddedTeam,
  }),
  defineRpc("roles.addDepartment", {
    payload: { category: RoleCategory, language: Language },
    success: AddedTeam,
  }),
  defineRpc("teams.readyMade", {
    payload: { language: Language },
    success: Schema.Array(ReadyTeam),
  }),
  defineRpc("teams.preview", { payload: { team: Team }, success: TeamPlan }),
  defineRpc("teams.add", { payload: { team: Team }, success: AddedTeam }),
  defineRpc("teams.exportBots", {
    payload: { ids: Schema.NonEmptyArray(BotId), language: Language },
    success: ExportedTeam,
  }),
  defineRpc("teams.exportRoom", {
    payload: { id: RoomId, language: Language },
    success: ExportedTeam,
  }),
);
