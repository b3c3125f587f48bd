import { highlight, type SearchHit, speakerName } from "@dsh-crew/domain";
import { UserRound } from "lucide-react";
import { memo } from "react";
import { addressOf } from "../../app/route.ts";
import { useRpc } from "../../data/hooks.ts";
import { formatClock } from "../../ui/format.ts";
import { useLanguage } from "../../ui/language.ts";
import { Avatar } from "../bots/Avatar.tsx";
import styles from "./HitRow.module.css";
import type { Place } from "./usePlaces.ts";

interface HitRowProps {
  readonly hit: SearchHit;
  readonly terms: ReadonlyArray<string>;
  /** Absent once the thread has been deleted. */
  readonly place: Place | undefined;
}

export const HitRow = memo(function HitRow({ hit, terms, place }: HitRowProps) {
  const language = useLanguage();
  const bots = useRpc("bots.list", {}).data ?? [];
  if (!place) return null;
  const { author } = hit;
  const bot = author.kind === "bot" && bots.find(({ id }) => id === author.botId);
  const speaker = speakerName(author, bots, language);
  const address = addressOf(["chat", place.thread.roomId, hit.threadId], { message: hit.id });

  return (
    <li>
      <a className={styles.hit} href={address}>
        {bot ? (
          <Avatar bot={bot} size={28} />
        ) : (
          <span className={styles.person}>
            <UserRound size={15} strokeWidth={1.75} />
          </span>
        )}
        <div className={styles.body}>
          <div className={styles.about}>
            <b>{speaker}</b>
            <span>{bot && !place.isGroup ? place.thread.title : place.name}</span>
            <time>{formatClock(hit.time, language)}</time>
          </div>
          <p>
            {highlight(hit.text, terms).map(({ start, text, isMatch }) =>
              isMatch ? <mark key={start}>{text}</mark> : text,
            )}
          </p>
        </div>
      </a>
    </li>
  );
});
