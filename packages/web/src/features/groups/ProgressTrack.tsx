import {
  type Localized,
  type ReviewRole,
  type RunId,
  type Speaker,
  speakerName,
} from "@dsh-crew/domain";
import { Check, CircleAlert, Clock, type LucideIcon, Minus } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import type { ConversationProps } from "../../app/Feature.ts";
import { useRpc } from "../../data/hooks.ts";
import { useLanguage, useText } from "../../ui/language.ts";
import { Spinner } from "../../ui/Spinner.tsx";
import { Avatar } from "../bots/Avatar.tsx";
import { useBot } from "../bots/useBots.ts";
import styles from "./ProgressTrack.module.css";

const text = {
  track: { en: "Order of speaking", zh: "发言顺序" },
  round: (round: number): Localized => ({ en: `Round ${round}`, zh: `第 ${round} 轮` }),
  draft: (draft: number): Localized => ({ en: `Draft ${draft}`, zh: `第 ${draft} 稿` }),
};

const statuses: Record<Speaker["status"], { label: Localized; icon?: LucideIcon }> = {
  waiting: { label: { en: "waiting", zh: "等待中" }, icon: Clock },
  speaking: { label: { en: "speaking", zh: "正在发言" } },
  spoke: { label: { en: "has spoken", zh: "已发言" }, icon: Check },
  failed: { label: { en: "did not finish", zh: "未能完成" }, icon: CircleAlert },
  skipped: { label: { en: "skipped", zh: "已跳过" }, icon: Minus },
};

const roles: Record<ReviewRole, Localized> = {
  producer: { en: "Producer", zh: "产出" },
  auditor: { en: "Auditor", zh: "审核" },
  reviewer: { en: "Final reviewer", zh: "终审" },
};

const Place = ({
  speaker,
  opensRound,
}: {
  speaker: Speaker;
  opensRound: boolean;
}): ReactElement => {
  const t = useText();
  const { botId, status, round, role } = speaker;
  const bot = useBot(botId);
  const name = speakerName({ kind: "bot", botId }, bot ? [bot] : [], useLanguage());
  const { label, icon: Icon } = statuses[status];
  return (
    <li aria-current={status === "speaking" ? "step" : undefined}>
      {opensRound && round && <b>{t(role ? text.draft(round) : text.round(round))}</b>}
      <span className={styles.place} data-status={status} title={t(label)}>
        {bot && <Avatar bot={bot} size={16} />}
        <span className={styles.name}>{name}</span>
        {role && <small>{t(roles[role])}</small>}
        <i>{Icon ? <Icon size={13} /> : <Spinner size={13} />}</i>
        <span className={styles.spoken}> {t(label)}</span>
      </span>
    </li>
  );
};

const Track = ({ runId }: { runId: RunId }): ReactNode => {
  const t = useText();
  const list = useRef<HTMLOListElement>(null);
  const speakers = useRpc("runs.get", { id: runId }).data?.speakers ?? [];
  const current = speakers.findIndex(({ status }) => status === "speaking");
  useEffect(() => {
    const place = list.current?.children[current];
    if (place instanceof HTMLElement) list.current?.scrollTo({ left: place.offsetLeft - 64 });
  }, [current]);

  // The status line already says all that there is to say of a lone speaker.
  if (speakers.length < 2 && !speakers[0]?.role) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must scroll it.
    <ol ref={list} className={styles.track} aria-label={t(text.track)} tabIndex={0}>
      {[...speakers.entries()].map(([place, speaker]) => (
        <Place
          key={place}
          speaker={speaker}
          opensRound={speaker.round !== speakers[place - 1]?.round}
        />
      ))}
    </ol>
  );
};

/** Who has spoken, who is speaking and who waits, while a group's run is under way. */
export const ProgressTrack = ({ room, thread }: ConversationProps): ReactNode =>
  room.group && thread.runId && <Track runId={thread.runId} />;
