import type {
  ApprovalCard,
  ApprovalDecision,
  Localized,
  MessageId,
  Permission,
} from "@dsh-crew/domain";
import { FilePen, type LucideIcon, Terminal, Wrench } from "lucide-react";
import type { ReactElement } from "react";
import { useRpcMutation } from "../../../data/hooks.ts";
import { Button } from "../../../ui/Button.tsx";
import { Disclosure } from "../../../ui/Disclosure.tsx";
import { Hint } from "../../../ui/Form.tsx";
import { useText } from "../../../ui/language.ts";
import styles from "./Card.module.css";
import { CardFrame } from "./CardFrame.tsx";
import { revealHidden } from "./revealHidden.ts";

interface Look {
  readonly icon: LucideIcon;
  readonly title: Localized;
  readonly detail: Localized;
  readonly caution: Localized;
}

const looks: Record<Permission, Look> = {
  shell: {
    icon: Terminal,
    title: { en: "Run a command", zh: "运行命令" },
    detail: { en: "Folder", zh: "所在文件夹" },
    caution: {
      en: "A command runs with all of your powers. “For this run” covers every further command until this answer ends.",
      zh: "命令将以你的全部权限运行。“本轮都允许”表示在这次回复结束前，其余命令也不再询问。",
    },
  },
  write: {
    icon: FilePen,
    title: { en: "Change a file outside its folder", zh: "修改工作文件夹之外的文件" },
    detail: { en: "The change", zh: "修改内容" },
    caution: {
      en: "“For this run” covers every further file until this answer ends.",
      zh: "“本轮都允许”表示在这次回复结束前，修改其他文件也不再询问。",
    },
  },
  other: {
    icon: Wrench,
    title: { en: "Use a tool", zh: "使用工具" },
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
  refused: { en: "Refuse", zh: "拒绝" },
};

const outcomes = {
  allowedOnce: { en: "Allowed once", zh: "已允许一次" },
  allowedForRun: { en: "Allowed for this run", zh: "本轮已允许" },
  refused: { en: "Refused", zh: "已拒绝" },
  expired: { en: "Expired, did not run", zh: "已过期，未执行" },
};

const decisions: ReadonlyArray<ApprovalDecision> = ["allowedOnce", "allowedForRun", "refused"];

export const ApprovalCardView = (props: {
  messageId: MessageId;
  card: ApprovalCard;
}): ReactElement => {
  const t = useText();
  const decide = useRpcMutation("cards.decide");
  const { messageId, card } = props;
  const look = looks[card.permission];

  return (
    <CardFrame
      icon={look.icon}
      title={t(look.title)}
      outcome={card.status === "pending" ? undefined : t(outcomes[card.status])}
    >
      <pre className={styles.subject}>{revealHidden(card.subject)}</pre>
      {card.status === "pending" && (
        <>
          {card.purpose && <p className={styles.purpose}>{card.purpose}</p>}
          {card.bySubAgent && <Hint>{t(text.bySubAgent)}</Hint>}
          <Disclosure summary={t(look.detail)} defaultOpen={card.permission === "other"}>
            <code>{revealHidden(card.detail)}</code>
          </Disclosure>
          <div className={styles.buttons}>
            {decisions.map((decision) => (
              <Button
                key={decision}
                variant={decision === "allowedOnce" ? "primary" : "secondary"}
                disabled={decide.isPending}
                onClick={() => decide.mutate({ messageId, decision })}
              >
                {t(text[decision])}
              </Button>
            ))}
          </div>
          <Hint>{t(look.caution)}</Hint>
        </>
      )}
    </CardFrame>
  );
};
