import { Schema, Struct } from "effect";
import { Avatar } from "../bots/Avatar.ts";
import { BotId } from "../ids.ts";
import { ModelRoute } from "../models/ModelRoute.ts";
import { Group } from "../team/Group.ts";

/** What the user may set on a group room. A field left out keeps its value; `null` clears it. */
export const RoomChanges = Schema.Struct({
  ...Struct.pick(Group.fields, ["name", "mutedIds", "policy", "lanes", "tier"]),
  botIds: Schema.Array(BotId),
  leadId: Schema.NullOr(BotId),
  route: Schema.NullOr(ModelRoute),
  avatar: Schema.NullOr(Avatar),
}).mapFields(Struct.map(Schema.optionalKey));
export type RoomChanges = typeof RoomChanges.Type;

export const NewRoom = Schema.Struct({
  ...RoomChanges.fields,
  name: Schema.String,
  botIds: Schema.Array(BotId),
});
export type NewRoom = typeof NewRoom.Type;
