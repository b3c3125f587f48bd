import type { BotId, GroupRoom, Localized, Policy } from "@dsh-crew/domain";
import { Array, Record } from "effect";
import type { ReactElement } from "react";
import { Choices } from "../../../ui/Choices.tsx";
import { SelectField } from "../../../ui/Form.tsx";
import { useText } from "../../../ui/language.ts";
import { toast } from "../../../ui/toasts.ts";
import styles from "../Rooms.module.css";
import { useMembers, useRoomSettings } from "../useRooms.ts";
import { ReviewFields, RoundsFields } from "./PolicyFields.tsx";

const text = {
  policy: { en: "Who answers when you name nobody", zh: "没有点名时由谁回答" },
  lanes: { en: "When several speak", zh: "多人发言时" },
  inTurn: { en: "In turn", zh: "依次发言" },
  atOnce: (count: number): Localized => ({
    en: `Up to ${count} at once`,
    zh: `最多 ${count} 个同时发言`,
  }),
  lanesHint: {
    en: "In turn, each sees what the others just said. At once is faster, but they do not.",
    zh: "依次发言时，每位成员都能看到别人刚说的话；同时发言更快，但彼此看不到。",
  },
  needsTwo: { en: "A review chain needs at least two members.", zh: "审核链至少需要两名成员。" },
};

const policies: Record<Policy["kind"], { label: Localized; description: Localized }> = {
  lead: {
    label: { en: "The lead", zh: "群主回答" },
    description: { en: "It may hand on to others with @.", zh: "群主可以用 @ 转交给其他成员。" },
  },
  model: {
    label: { en: "A model picks", zh: "由模型挑选" },
    description: {
      en: "One short extra call finds who fits best.",
      zh: "多一次简短的模型调用，选出最合适的成员。",
    },
  },
  mentions: {
    label: { en: "Mentions only", zh: "仅点名时回答" },
    description: {
      en: "Nobody speaks unless named or quoted.",
      zh: "只有被点名或被引用的成员才发言。",
    },
  },
  rounds: {
    label: { en: "Rounds", zh: "多轮讨论" },
    description: {
      en: "The chosen members each speak once a round.",
      zh: "选定的成员每轮各发言一次。",
    },
  },
  review: {
    label: { en: "Review chain", zh: "审核链" },
    description: {
      en: "One produces, one audits up to five revisions, one has the last word.",
      zh: "一人执行，一人审核（最多修改五次），一人终审。",
    },
  },
};

const firstPolicy = (kind: Policy["kind"], botIds: ReadonlyArray<BotId>): Policy | undefined => {
  if (kind === "rounds") return { kind, botIds: [], count: 2 };
  if (kind !== "review") return { kind };
  const [producer, auditor, third] = botIds;
  return producer && auditor && { kind, producer, auditor, reviewer: third ?? auditor };
};

export const SpeakingPage = (props: { room: GroupRoom }): ReactElement => {
  const t = useText();
  const [room, change] = useRoomSettings(props.room);
  const members = useMembers(room);
  const { policy, lanes } = room.group;
  const setPolicy = (next: Policy | undefined): void =>
    next ? change({ policy: next }) : toast(text.needsTwo, "error");

  return (
    <div className={styles.stack}>
      <Choices
        legend={t(text.policy)}
        choices={Record.collect(policies, (value, { label, description }) => ({
          value,
          label: t(label),
          description: t(description),
        }))}
        chosen={[policy.kind]}
        onPick={(kind) => setPolicy(firstPolicy(kind, room.botIds))}
      />
      {policy.kind === "rounds" && (
        <RoundsFields policy={policy} members={members} onChange={setPolicy} />
      )}
      {policy.kind === "review" && (
        <ReviewFields policy={policy} members={members} onChange={setPolicy} />
      )}
      <SelectField
        label={t(text.lanes)}
        hint={t(text.lanesHint)}
        value={lanes}
        onChange={(count) => change({ lanes: Number(count) })}
      >
        {Array.range(1, 5).map((count) => (
          <option key={count} value={count}>
            {t(count === 1 ? text.inTurn : text.atOnce(count))}
          </option>
        ))}
      </SelectField>
    </div>
  );
};
