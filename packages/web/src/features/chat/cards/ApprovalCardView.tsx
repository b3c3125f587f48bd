import type {
  ApprovalCard,
  ApprovalDecision,
  Author,
  Localized,
  MessageId,
  Permission,
} from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { useRpcMutation } from "../../../data/hooks.ts";
import { Button } from "../../../ui/Button.tsx";
import { ButtonRow } from "../../../ui/ButtonRow.tsx";
import { Disclosure } from "../../../ui/Disclosure.tsx";
import { Hint } from "../../../ui/Form.tsx";
import { useText } from "../../../ui/language.ts";
import { revealHidden } from "../../../ui/revealHidden.ts";
import { useNameInGroup } from "../../groups/openRoom.ts";
import { CoverageView } from "../../tiers/CoverageView.tsx";
import styles from "./Card.module.css";
import { CardFrame, CardNote } from "./CardFrame.tsx";
import { approvalLookOf } from "./looks.ts";
import { RiskLabels } from "./RiskLabels.tsx";

const wording: Record<Permission, { readonly detail: Localized; readonly caution: Localized }> = {
  shell: {
    detail: { en: "Folder", zh: "所在文件夹" },
    caution: {
      en: "A command runs with all of your powers. “For this run” covers every further command until this answer ends.",
      zh: "命令将以你的全部权限运行。“本轮都允许”表示在这次回复结束前，其余命令也不再询问。",
    },
  },
  write: {
    detail: { en: "The change", zh: "修改内容" },
    caution: {
      en: "“For this run” covers every further file until this answer ends.",
      zh: "“本轮都允许”表示在这次回复结束前，修改其他文件也不再询问。",
    },
  },
  other: {
    detail: { en: "Arguments", zh: "参数" },
    caution: {
      en: "“For this run” covers every use of this tool until this answer ends.",
      zh: "“本轮都允许”表示在这次回复结束前，再用这个工具也不再询问。",
    },
  },
};

const text = {
  bySubAgent: { en: "Asked by one of its sub-agents.", zh: "由它的子代理发起。" },
  allowedOnce: { en: "Allow once", zh: "允许一次" },
  allowedForRun: { en: "Allow for this run", zh: "本轮都允许" },
  allowedAlways: { en: "Save rule and allow", zh: "保存规则并允许" },
  refused: { en: "Refuse", zh: "拒绝" },
  always: { en: "Always allow…", zh: "始终允许…" },
  fromNowOn: { en: "From now on, this bot will not ask for:", zh: "今后这个 Bot 不再询问：" },
  scripts: {
    en: "If it runs a script or project that the bot can edit, the rule holds after those edits too.",
    zh: "如果它运行的是 Bot 能修改的脚本或项目，修改之后规则依然有效。",
  },
  everyTime: {
    en: "This is always asked, whatever the bot's permissions.",
    zh: "无论 Bot 的权限如何，这一步都会询问你。",
  },
  revocable: { en: "You can revoke it in the bot's settings.", zh: "可随时在 Bot 设置中撤销。" },
};

const outcomes = {
  allowedOnce: { en: "Allowed once", zh: "已允许一次" },
  allowedForRun: { en: "Allowed for this run", zh: "本轮已允许" },
  allowedAlways: { en: "Allowed, rule saved", zh: "已允许并保存规则" },
  refused: { en: "Refused", zh: "已拒绝" },
  expired: { en: "Expired, did not run", zh: "已过期，未执行" },
};

interface ApprovalProps {
  readonly messageId: MessageId;
  readonly card: ApprovalCard;
}

/** "Always allow" takes two clicks, so that the rule is read before it is made. */
const Decisions = ({ messageId, card }: ApprovalProps): ReactElement => {
  const t = useText();
  const decide = useRpcMutation("cards.decide");
  const [showsRule, setShowsRule] = useState(false);
  const buttonFor = (decision: ApprovalDecision): ReactElement => (
    <Button
      variant={decision === (showsRule ? "allowedAlways" : "allowedOnce") ? "primary" : "secondary"}
      disabled={decide.isPending}
      onClick={() => decide.mutate({ messageId, decision })}
    >
      {t(text[decision])}
    </Button>
  );

  return (
    <>
      <ButtonRow>
        {buttonFor("allowedOnce")}
        {!card.onlyOnce && buttonFor("allowedForRun")}
        {card.covers && (
          <Button aria-expanded={showsRule} onClick={() => setShowsRule(!showsRule)}>
            {t(text.always)}
          </Button>
        )}
        {buttonFor("refused")}
      </ButtonRow>
      {showsRule && card.covers ? (
        <div className={styles.rule}>
          <p>{t(text.fromNowOn)}</p>
          <CoverageView covers={card.covers} />
          {card.covers.kind === "command" && <Hint>{t(text.scripts)}</Hint>}
          <Hint>{t(text.revocable)}</Hint>
          <div>{buttonFor("allowedAlways")}</div>
        </div>
      ) : (
        <Hint>{t(card.onlyOnce ? text.everyTime : wording[card.permission].caution)}</Hint>
      )}
    </>
  );
};

export const ApprovalCardView = ({
  messageId,
  card,
  asker,
}: ApprovalProps & { readonly asker: Author }): ReactElement => {
  const t = useText();
  const name = useNameInGroup(asker);
  const look = approvalLookOf(card);

  return (
    <CardFrame
      icon={look.icon}
      title={name ? `${name} · ${t(look.title)}` : t(look.title)}
      outcome={card.status === "pending" ? undefined : t(outcomes[card.status])}
    >
      <pre className={styles.subject}>{revealHidden(card.subject)}</pre>
      {card.status === "pending" && (
        <>
          <RiskLabels risks={card.risks} />
          {card.purpose && <CardNote>{card.purpose}</CardNote>}
          {card.bySubAgent && <Hint>{t(text.bySubAgent)}</Hint>}
          {!card.onlyOnce && (
            <Disclosure
              summary={t(wording[card.permission].detail)}
              defaultOpen={card.permission === "other"}
            >
              <code>{revealHidden(card.detail)}</code>
            </Disclosure>
          )}
          <Decisions messageId={messageId} card={card} />
        </>
      )}
    </CardFrame>
  );
};
