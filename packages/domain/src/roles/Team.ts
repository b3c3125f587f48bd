import { Schema, Struct } from "effect";
import { DrawnAvatar } from "../bots/Avatar.ts";
import { Bot } from "../bots/Bot.ts";
import { BotId, RoomId } from "../ids.ts";
import type { Localized } from "../language.ts";
import { ModelRoute } from "../models/ModelRoute.ts";
import { Group, type Policy } from "../team/Group.ts";

// Fields are picked by name, so that nothing added to a bot or a room leaves in a file by accident.

export const TeamBot = Schema.Struct({
  /** Means something only within its team. */
  id: BotId,
  name: Schema.String,
  ...Bot.mapFields(Struct.pick(["role", "instructions", "tier", "routes"])).mapFields(
    Struct.map(Schema.optionalKey),
  ).fields,
  avatar: Schema.optionalKey(DrawnAvatar),
  specialistIds: Schema.optionalKey(Schema.Array(BotId)),
});
export type TeamBot = typeof TeamBot.Type;

/** It has no tier: a room that arrives from elsewhere always starts at view. */
export const TeamRoom = Schema.Struct({
  name: Schema.String,
  botIds: Schema.Array(BotId),
  leadId: Schema.optionalKey(BotId),
  ...Group.mapFields(Struct.pick(["mutedIds", "policy", "lanes"])).mapFields(
    Struct.map(Schema.optionalKey),
  ).fields,
  route: Schema.optionalKey(ModelRoute),
  avatar: Schema.optionalKey(DrawnAvatar),
});
export type TeamRoom = typeof TeamRoom.Type;

/** Bots, and perhaps a group room for them, apart from any store. */
export const Team = Schema.Struct({
  bots: Schema.Array(TeamBot),
  room: Schema.optionalKey(TeamRoom),
});
export type Team = typeof Team.Type;

export const ReadyTeam = Schema.Struct({
  id: Schema.String,
  description: Schema.String,
  team: Team,
});
export type ReadyTeam = typeof ReadyTeam.Type;

/** One way in which a bot or the room will differ from what was asked for. */
export const Adjustment = Schema.TaggedUnion({
  Renamed: { name: Schema.String, from: Schema.String },
  TierLowered: { name: Schema.String },
  RouteDropped: { name: Schema.String, route: ModelRoute },
});
export type Adjustment = typeof Adjustment.Type;

export const describeAdjustment: (adjustment: Adjustment) => Localized = Adjustment.match({
  Renamed: ({ from, name }) => ({
    en: `The name ${from} is in use, so it becomes ${name}.`,
    zh: `“${from}”已被使用，将改名为“${name}”。`,
  }),
  TierLowered: ({ name }) => ({
    en: `${name} had full access, and will ask first.`,
    zh: `“${name}”原为完全访问，将改为“先问我”。`,
  }),
  RouteDropped: ({ name, route }) => ({
    en: `${name} will not use ${route.provider}/${route.model}, which is not set up here.`,
    zh: `本机未配置 ${route.provider}/${route.model}，“${name}”将不使用该模型。`,
  }),
});

export const TeamPlan = Schema.Struct({ team: Team, adjustments: Schema.Array(Adjustment) });
export type TeamPlan = typeof TeamPlan.Type;

/** What adding a team made. `roomId` is its group room, or else the private chat of its first bot. */
export const AddedTeam = Schema.Struct({
  botIds: Schema.Array(BotId),
  roomId: RoomId,
  /** Of that room or bot. */
  name: Schema.String,
  adjustments: Schema.Array(Adjustment),
});
export type AddedTeam = typeof AddedTeam.Type;

export const ExportedTeam = Schema.Struct({
  /** Of its room, or else of its first bot. */
  name: Schema.String,
  /** What the file holds. */
  text: Schema.String,
  /** The names of the bots from whose texts a secret was taken out. */
  scrubbed: Schema.Array(Schema.String),
});
export type ExportedTeam = typeof ExportedTeam.Type;

type IdMap = (id: BotId) => BotId;

const mapPolicy = (policy: Policy, idOf: IdMap): Policy => {
  if (policy.kind === "rounds") return { ...policy, botIds: policy.botIds.map(idOf) };
  if (policy.kind !== "review") return policy;
  return {
    ...policy,
    producer: idOf(policy.producer),
    auditor: idOf(policy.auditor),
    reviewer: idOf(policy.reviewer),
  };
};

/** The same room, with every mention of a bot changed to another id. */
export const withBotIds = (room: TeamRoom, idOf: IdMap): TeamRoom => ({
  ...room,
  botIds: room.botIds.map(idOf),
  ...(room.leadId !== undefined && { leadId: idOf(room.leadId) }),
  ...(room.mutedIds && { mutedIds: room.mutedIds.map(idOf) }),
  ...(room.policy && { policy: mapPolicy(room.policy, idOf) }),
});
