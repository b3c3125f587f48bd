import { Schema } from "effect";

export const AvatarShape = Schema.Literals(["circle", "square", "dome", "hexagon", "drop", "cat"]);
export type AvatarShape = typeof AvatarShape.Type;

export const AvatarColour = Schema.Literals([
  "blue",
  "teal",
  "orange",
  "violet",
  "pink",
  "sky",
  "green",
  "slate",
]);
export type AvatarColour = typeof AvatarColour.Type;

export const DrawnAvatar = Schema.Struct({ shape: AvatarShape, colour: AvatarColour });
export type DrawnAvatar = typeof DrawnAvatar.Type;

/** `photo` is the id of a `Photo`. */
export const Avatar = Schema.Union([DrawnAvatar, Schema.Struct({ photo: Schema.String })]);
export type Avatar = typeof Avatar.Type;
