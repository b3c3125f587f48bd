import {
  type Bot,
  type Catalogue,
  describeProblem,
  isDead,
  isSameModel,
  type Localized,
  type ModelCheck,
  type ModelRoute,
  routesInEffect,
} from "@dsh-crew/domain";
import { Circle, CircleAlert, CircleCheck, CircleX } from "lucide-react";
import type { ReactElement } from "react";
import { Hint } from "../../../ui/Form.tsx";
import { useLanguage, useText } from "../../../ui/language.ts";
import { Spinner } from "../../../ui/Spinner.tsx";
import { useBotName } from "../../bots/useBots.ts";
import { labelOf } from "../labelOf.ts";
import styles from "./Health.module.css";

const states = {
  unchecked: { Icon: Circle, word: { en: "Not checked", zh: "未检查" } },
  working: { Icon: CircleCheck, word: { en: "Working", zh: "可用" } },
  chatOnly: { Icon: CircleCheck, word: { en: "Chat only, no tools", zh: "仅聊天，不支持工具" } },
  failing: { Icon: CircleAlert, word: { en: "Failing for now", zh: "暂时不可用" } },
  dead: { Icon: CircleX, word: { en: "Dead", zh: "已失效" } },
};

const stateOf = (check: ModelCheck | undefined): keyof typeof states => {
  if (!check) return "unchecked";
  if (check.problem) return isDead(check) ? "dead" : "failing";
  return check.chatOnly ? "chatOnly" : "working";
};

const namesShown = 3;

const usedBy = (names: ReadonlyArray<string>): Localized => {
  if (names.length === 0) return { en: "Not in use", zh: "未使用" };
  if (names.length > namesShown) {
    return { en: `Used by ${names.length} bots`, zh: `${names.length} 个 Bot 在使用` };
  }
  return { en: `Used by ${names.join(", ")}`, zh: `使用者：${names.join("、")}` };
};

interface ModelStatusProps {
  readonly route: ModelRoute;
  readonly check: ModelCheck | undefined;
  readonly isWaiting: boolean;
  readonly bots: ReadonlyArray<Bot>;
  readonly catalogue: Catalogue;
}

export const ModelStatus = (props: ModelStatusProps): ReactElement => {
  const { route, check, catalogue } = props;
  const t = useText();
  const language = useLanguage();
  const nameOf = useBotName();
  const state = stateOf(check);
  const { Icon, word } = states[state];
  const { name, providerName } = labelOf(route, catalogue);
  const users = props.bots.filter((bot) =>
    routesInEffect(bot, catalogue).some((own) => isSameModel(own, route)),
  );
  const problem = check?.problem;

  return (
    <li className={styles.model} data-state={state}>
      {props.isWaiting && !check ? <Spinner /> : <Icon size={16} strokeWidth={1.75} />}
      <div>
        <div className={styles.line}>
          <strong>{name}</strong>
          <span className={styles.state}>
            {t(word)}
            {check && !problem && ` · ${check.millis.toLocaleString(language)} ms`}
          </span>
        </div>
        <Hint>{`${providerName} · ${t(usedBy(users.map(nameOf)))}`}</Hint>
        {problem && <p className={styles.reason}>{t(describeProblem(problem))}</p>}
        {problem?.detail && <Hint>{problem.detail}</Hint>}
      </div>
    </li>
  );
};
