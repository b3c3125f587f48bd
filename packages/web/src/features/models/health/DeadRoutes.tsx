import { type Bot, type Localized, type ModelCheck, withoutDeadRoutes } from "@dsh-crew/domain";
import type { ReactNode } from "react";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import styles from "./Health.module.css";
import { useAssign } from "./useAssign.ts";

const text = {
  found: (bots: number): Localized => ({
    en: bots === 1 ? "1 bot has a dead route." : `${bots} bots have dead routes.`,
    zh: `${bots} 个 Bot 配置了已失效的模型。`,
  }),
  leftEmpty: {
    en: " A bot left with none follows DSH's default model.",
    zh: "移除后没有模型的 Bot 将跟随 DSH 的默认模型。",
  },
  remove: { en: "Remove dead routes", zh: "移除失效模型" },
  removed: { en: "Dead routes removed.", zh: "已移除失效模型。" },
};

export const DeadRoutes = (props: {
  bots: ReadonlyArray<Bot>;
  checks: ReadonlyArray<ModelCheck>;
}): ReactNode => {
  const t = useText();
  const assign = useAssign(text.removed);
  const assignments = withoutDeadRoutes(props.bots, props.checks);
  if (assignments.length === 0) return null;
  return (
    <div className={styles.dead}>
      <p>
        {t(text.found(assignments.length))}
        {assignments.some(({ routes }) => routes.length === 0) && t(text.leftEmpty)}
      </p>
      <Button size="small" busy={assign.isPending} onClick={() => assign.mutate({ assignments })}>
        {t(text.remove)}
      </Button>
    </div>
  );
};
