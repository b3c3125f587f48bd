import {
  type Avatar as Picture,
  type AvatarColour,
  avatarOf,
  type AvatarShape,
  type Bot,
  photoType,
  type ThreadOverview,
} from "@dsh-crew/domain";
import type { ReactElement } from "react";
import { blobUrl } from "../../data/blobs.ts";
import styles from "./Avatar.module.css";

const outlines: Record<AvatarShape, string> = {
  circle: "M20 2a18 18 0 1 0 0 36 18 18 0 0 0 0-36Z",
  square: "M15 3h10c9 0 12 3 12 12v10c0 9-3 12-12 12H15C6 37 3 34 3 25V15C3 6 6 3 15 3Z",
  dome: "M20 2c10 0 17 7 17 17v12c0 4-2 6-6 6H9c-4 0-6-2-6-6V19C3 9 10 2 20 2Z",
  hexagon:
    "M16 2.5a8 8 0 0 1 8 0l9.5 5.5a8 8 0 0 1 4 7v10a8 8 0 0 1-4 7L24 37.5a8 8 0 0 1-8 0L6.5 32a8 8 0 0 1-4-7V15a8 8 0 0 1 4-7Z",
  drop: "M20 2a18 18 0 0 1 0 36H7c-3 0-5-2-5-5V20A18 18 0 0 1 20 2Z",
  cat: "M3 6c0-3 2-4 4.5-2.5L14 8h12l6.5-4.5C35 2 37 3 37 6v17c0 9-6 14-17 14S3 32 3 23Z",
};

export const avatarColours: Record<AvatarColour, string> = {
  blue: "#4176e6",
  teal: "#13a08a",
  orange: "#e8833a",
  violet: "#8b6be8",
  pink: "#e0608f",
  sky: "#3aa0d8",
  green: "#6fa53a",
  slate: "#6b778c",
};

interface PictureProps {
  readonly avatar: Picture;
  readonly size: number;
  readonly state?: ThreadOverview["state"] | "paused" | undefined;
}

/** A drawing shows its state with its eyes, and a photo with a ring. */
export const AvatarPicture = ({ avatar, size, state = "idle" }: PictureProps): ReactElement => (
  <svg
    className={styles.avatar}
    data-state={state}
    viewBox="0 0 40 40"
    width={size}
    height={size}
    aria-hidden
  >
    {"photo" in avatar ? (
      <>
        <circle className={styles.backdrop} cx="20" cy="20" r="18" />
        <image
          className={styles.photo}
          href={blobUrl(avatar.photo, photoType)}
          x="2"
          y="2"
          width="36"
          height="36"
        />
        <circle className={styles.ring} cx="20" cy="20" r="19" />
      </>
    ) : (
      <>
        <path d={outlines[avatar.shape]} fill={avatarColours[avatar.colour]} />
        <g className={styles.eyes}>
          <rect x="13" y="15" width="4" height="9" rx="2" />
          <rect x="23" y="15" width="4" height="9" rx="2" />
        </g>
      </>
    )}
  </svg>
);

interface AvatarProps {
  readonly bot: Bot;
  readonly size: number;
  /** Without one the bot is drawn at rest, even while paused, as beside its old messages. */
  readonly state?: ThreadOverview["state"] | undefined;
}

export const Avatar = ({ bot, size, state }: AvatarProps): ReactElement => (
  <AvatarPicture
    avatar={avatarOf(bot)}
    size={size}
    state={state && bot.paused ? "paused" : state}
  />
);
