import type { Room } from "@dsh-crew/domain";
import { Users } from "lucide-react";
import type { ReactElement } from "react";
import { Avatar, AvatarPicture } from "../bots/Avatar.tsx";
import styles from "./RoomAvatar.module.css";
import { useMembers } from "./useRooms.ts";

const shownMembers = 4;

/** The room's own picture, or else a tile of its first members. */
export const RoomAvatar = ({ room, size }: { room: Room; size: number }): ReactElement => {
  const members = useMembers(room).slice(0, shownMembers);
  if (room.group?.avatar) return <AvatarPicture avatar={room.group.avatar} size={size} />;
  return (
    <span className={styles.tile} style={{ width: size, height: size }} aria-hidden>
      {members.length < 2 ? (
        <Users size={Math.round(size * 0.5)} strokeWidth={1.75} />
      ) : (
        members.map((bot) => <Avatar key={bot.id} bot={bot} size={Math.floor(size * 0.42)} />)
      )}
    </span>
  );
};
