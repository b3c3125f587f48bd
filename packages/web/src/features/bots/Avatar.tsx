import { type Bot, firstChiefId, type ThreadOverview } from "@dsh-crew/domain";
import { Hash } from "effect";
import type { ReactElement } from "react";
import styles from "./Avatar.module.css";

const shapes = [
  "M20 2a18 18 0 1 0 0 36 18 18 0 0 0 0-36Z",
  "M15 3h10c9 0 12 3 12 12v10c0 9-3 12-12 12H15C6 37 3 34 3 25V15C3 6 6 3 15 3Z",
  "M20 2c10 0 17 7 17 17v12c0 4-2 6-6 6H9c-4 0-6-2-6-6V19C3 9 10 2 20 2Z",
  "M16 2.5a8 8 0 0 1 8 0l9.5 5.5a8 8 0 0 1 4 7v10a8 8 0 0 1-4 7L24 37.5a8 8 0 0 1-8 0L6.5 32a8 8 0 0 1-4-7V15a8 8 0 0 1 4-7Z",
  "M20 2a18 18 0 0 1 0 36H7c-3 0-5-2-5-5V20A18 18 0 0 1 20 2Z",
];
const colours = ["#4176e6", "#13a08a", "#e8833a", "#8b6be8", "#e0608f", "#3aa0d8", "#6fa53a"];

interface AvatarProps {
  readonly bot: Bot;
  readonly size: number;
  readonly state?: ThreadOverview["state"] | undefined;
}

/** A shape and a colour that follow from the bot's id, with eyes that show what it is up to. */
export const Avatar = ({ bot, size, state = "idle" }: AvatarProps): ReactElement => {
  const seed = bot.id === firstChiefId ? 0 : Math.abs(Hash.string(bot.id));
  return (
    <svg
      className={styles.avatar}
      data-state={state}
      viewBox="0 0 40 40"
      width={size}
      height={size}
      aria-hidden
    >
      <path d={shapes[seed % shapes.length]} fill={colours[seed % colours.length]} />
      <g className={styles.eyes}>
        <rect x="13" y="15" width="4" height="9" rx="2" />
        <rect x="23" y="15" width="4" height="9" rx="2" />
      </g>
    </svg>
  );
};
