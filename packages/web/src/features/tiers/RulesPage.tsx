import type { ApprovalRule, Bot, Localized } from "@dsh-crew/domain";
import { ListChecks } from "lucide-react";
import type { ReactElement } from "react";
import { useRpc, useRpcMutation } from "../../data/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { Hint } from "../../ui/Form.tsx";
import { formatDay } from "../../ui/format.ts";
import { useLanguage, useText } from "../../ui/language.ts";
import { EmptyState, Loaded } from "../../ui/States.tsx";
import { coverageName, CoverageView, RuleList } from "./CoverageView.tsx";

const text = {
  none: { en: "Nothing is always allowed", zh: "还没有始终允许的操作" },
  howTo: {
    en: "When this bot asks for approval, choose “Always allow” and it will not ask for that again.",
    zh: "这个 Bot 请求批准时，选择“始终允许”，同样的操作以后就不再询问。",
  },
  revoke: { en: "Revoke", zh: "撤销" },
  revokeNamed: (name: string): Localized => ({ en: `Revoke ${name}`, zh: `撤销 ${name}` }),
};

const effectIn: Record<Bot["tier"], Localized> = {
  ask: {
    en: "This bot and its sub-agents do these without asking, on this device.",
    zh: "在这台设备上，这个 Bot 和它的子代理做以下操作时不再询问。",
  },
  view: {
    en: "These rules do nothing while the bot may only view.",
    zh: "这个 Bot 目前只能查看，以下规则暂不生效。",
  },
  full: {
    en: "The bot has full access, so it asks for nothing. These rules apply again if you lower that.",
    zh: "这个 Bot 目前拥有完全访问权限，不会询问。调回“先问我”后，以下规则继续生效。",
  },
};

const RuleRow = ({ rule }: { rule: ApprovalRule }): ReactElement => {
  const t = useText();
  const language = useLanguage();
  const revoke = useRpcMutation("rules.revoke", { refreshes: ["rules.list"] });
  return (
    <li>
      <CoverageView covers={rule.covers} />
      <time>{formatDay(rule.createdAt, language)}</time>
      <Button
        size="small"
        aria-label={t(text.revokeNamed(coverageName(rule.covers)))}
        busy={revoke.isPending}
        onClick={() => revoke.mutate({ id: rule.id })}
      >
        {t(text.revoke)}
      </Button>
    </li>
  );
};

export const RulesPage = ({ bot }: { bot: Bot }): ReactElement => {
  const t = useText();
  // Revoking leaves no trace in the feed, so another tab's list is read afresh when it is seen.
  const query = useRpc("rules.list", { botId: bot.id }, { staleTime: 0 });
  return (
    <Loaded query={query}>
      {(rules) =>
        rules.length === 0 ? (
          <EmptyState
            picture={<ListChecks size={28} strokeWidth={1.5} />}
            title={t(text.none)}
            description={t(text.howTo)}
          />
        ) : (
          <div>
            <Hint>{t(effectIn[bot.tier])}</Hint>
            <RuleList>
              {rules.map((rule) => (
                <RuleRow key={rule.id} rule={rule} />
              ))}
            </RuleList>
          </div>
        )
      }
    </Loaded>
  );
};
