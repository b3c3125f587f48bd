import type { ThreadOverview } from "@dsh-crew/domain";
import type { ReactElement } from "react";
import type { ConversationProps } from "../../app/Feature.ts";
import { Avatar } from "../bots/Avatar.tsx";
import { RoomAvatar } from "../rooms/RoomAvatar.tsx";

interface ChatAvatarProps extends Pick<ConversationProps, "room" | "bot"> {
  readonly size: number;
  readonly state?: ThreadOverview["state"];
}

export const ChatAvatar = ({ room, bot, size, state }: ChatAvatarProps): ReactElement =>
  bot ? <Avatar bot={bot} size={size} state={state} /> : <RoomAvatar room={room} size={size} />;
