import { type Bot, BotId, type Policy } from "@dsh-crew/domain";
import { Array, Record } from "effect";
import type { ReactElement } from "react";
import { FieldRow, SelectField } from "../../../ui/Form.tsx";
import { useText } from "../../../ui/language.ts";
import { toast } from "../../../ui/toasts.ts";
import { useBotName } from "../../bots/useBots.ts";
import { BotChecklist } from "../BotChecklist.tsx";

const text = {
  count: { en: "Number of rounds", zh: "轮数" },
  speakers: { en: "Who takes part", zh: "参与讨论的成员" },
  needsOne: { en: "At least one member must take part.", zh: "至少要有一名成员参与讨论。" },
};

const roles = {
  producer: { en: "Producer", zh: "产出" },
  auditor: { en: "Auditor", zh: "审核" },
  reviewer: { en: "Final reviewer", zh: "终审" },
};

interface FieldsProps<Kind> {
  readonly policy: Extract<Policy, { kind: Kind }>;
  readonly members: ReadonlyArray<Bot>;
  readonly onChange: (policy: Policy) => void;
}

export const RoundsFields = ({
  policy,
  members,
  onChange,
}: FieldsProps<"rounds">): ReactElement => {
  const t = useText();
  const everyone = members.map(({ id }) => id);
  // With all ticked the list is left empty, so that later members take part too.
  const choose = (ticked: ReadonlyArray<BotId>): void => {
    const botIds = everyone.filter((id) => ticked.includes(id));
    if (botIds.length === 0) toast(text.needsOne, "error");
    else onChange({ ...policy, botIds: botIds.length === everyone.length ? [] : botIds });
  };

  return (
    <>
      <SelectField
        label={t(text.count)}
        value={policy.count}
        onChange={(count) => onChange({ ...policy, count: Number(count) })}
      >
        {Array.range(1, 10).map((count) => (
          <option key={count}>{count}</option>
        ))}
      </SelectField>
      <BotChecklist
        legend={t(text.speakers)}
        bots={members}
        chosen={policy.botIds.length > 0 ? policy.botIds : everyone}
        onChange={choose}
      />
    </>
  );
};

export const ReviewFields = ({
  policy,
  members,
  onChange,
}: FieldsProps<"review">): ReactElement => {
  const t = useText();
  const nameOf = useBotName();
  // A bot that moves into or out of producing trades places, as nobody checks its own work.
  const assign = (role: keyof typeof roles, botId: BotId): void => {
    const trades = role === "producer" || botId === policy.producer;
    const traded = Record.map(roles, (_, other) => {
      if (policy[other] === botId) return policy[role];
      return policy[other] === policy[role] ? botId : policy[other];
    });
    onChange({ ...policy, ...(trades && traded), [role]: botId });
  };

  return (
    <FieldRow>
      {Record.collect(roles, (role, label) => (
        <SelectField
          key={role}
          label={t(label)}
          value={policy[role]}
          onChange={(id) => assign(role, BotId.make(id))}
        >
          {members.map((bot) => (
            <option key={bot.id} value={bot.id}>
              {nameOf(bot)}
            </option>
          ))}
        </SelectField>
      ))}
    </FieldRow>
  );
};
