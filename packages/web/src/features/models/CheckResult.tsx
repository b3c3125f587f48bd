import { describeProblem, type Localized, type ModelCheck } from "@dsh-crew/domain";
import { CircleAlert, CircleCheck } from "lucide-react";
import type { ReactElement } from "react";
import { Hint } from "../../ui/Form.tsx";
import { useText } from "../../ui/language.ts";
import styles from "./CheckResult.module.css";

export const connectedText = ({ route, millis }: ModelCheck): Localized => ({
  en: `Connected: ${route.model} answered in ${millis} ms.`,
  zh: `连接成功：${route.model} 用时 ${millis} 毫秒。`,
});

const chatOnlyText = {
  en: "It takes no tools: a bot on it can chat, but cannot use files, commands or the web.",
  zh: "它不支持工具调用：Bot 可以聊天，但无法读写文件、执行命令或上网。",
};

export const CheckResult = ({ check }: { check: ModelCheck }): ReactElement => {
  const t = useText();
  const { problem } = check;
  return (
    <output className={styles.result} data-ok={!problem}>
      {problem ? <CircleAlert size={16} /> : <CircleCheck size={16} />}
      <div>
        {t(problem ? describeProblem(problem) : connectedText(check))}
        {problem?.detail && <Hint>{problem.detail}</Hint>}
        {check.chatOnly && <Hint>{t(chatOnlyText)}</Hint>}
      </div>
    </output>
  );
};
