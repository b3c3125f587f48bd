import {
  type Catalogue,
  describeProblem,
  isSameModel,
  type Localized,
  type ModelRoute,
  type Problem,
} from "@dsh-crew/domain";
import { Equal } from "effect";
import { ArrowDown, ArrowUp, PlugZap, X } from "lucide-react";
import { type ReactElement, useId } from "react";
import { useRpcMutation } from "../../../data/hooks.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { CheckResult } from "../CheckResult.tsx";
import { RouteFields } from "./RouteFields.tsx";
import styles from "./Routes.module.css";

export type Direction = "up" | "down";

const text = {
  first: { en: "First choice", zh: "首选" },
  fallback: (index: number): Localized => ({ en: `Fallback ${index}`, zh: `备用 ${index}` }),
  test: { en: "Test the connection", zh: "测试连接" },
  up: { en: "Move up", zh: "上移" },
  down: { en: "Move down", zh: "下移" },
  remove: { en: "Remove", zh: "移除" },
};

/** What the catalogue alone shows to be wrong with a route. */
const faultOf = (route: ModelRoute, { models }: Catalogue): Problem["kind"] | undefined => {
  const model = models.find((known) => isSameModel(known, route));
  if (!model) return "modelGone";
  if (!model.ready) return "noKey";
  const effort = route.reasoningEffort;
  return effort && !model.efforts.some(({ id }) => id === effort) ? "effort" : undefined;
};

interface RouteRowProps {
  readonly route: ModelRoute;
  readonly index: number;
  readonly isLast: boolean;
  readonly catalogue: Catalogue;
  readonly onChange: (route: ModelRoute) => void;
  readonly onMove: (direction: Direction) => void;
  readonly onRemove: () => void;
}

export const RouteRow = (props: RouteRowProps): ReactElement => {
  const { route, index, catalogue } = props;
  const t = useText();
  const headingId = useId();
  const check = useRpcMutation("models.check");
  const isChecked = Equal.equals(check.variables?.route, route);
  const result = isChecked ? check.data : undefined;
  const fault = faultOf(route, catalogue);

  // Not `disabled`, which would drop the keyboard's focus when a route reaches either end.
  const moveButton = (direction: Direction, isAtEnd: boolean): ReactElement => (
    <IconButton
      size="small"
      icon={direction === "up" ? ArrowUp : ArrowDown}
      label={t(text[direction])}
      data-move={direction}
      aria-disabled={isAtEnd}
      onClick={() => isAtEnd || props.onMove(direction)}
    />
  );

  return (
    <li>
      <fieldset className={styles.route} aria-labelledby={headingId}>
        <div className={styles.heading}>
          <h4 id={headingId}>{t(index === 0 ? text.first : text.fallback(index))}</h4>
          <IconButton
            size="small"
            icon={PlugZap}
            label={t(text.test)}
            busy={isChecked && check.isPending}
            onClick={() => check.mutate({ route })}
          />
          {moveButton("up", index === 0)}
          {moveButton("down", props.isLast)}
          <IconButton size="small" icon={X} label={t(text.remove)} onClick={props.onRemove} />
        </div>
        <RouteFields route={route} models={catalogue.models} onChange={props.onChange} />
        {result && <CheckResult check={result} />}
        {!result && fault && <p className={styles.fault}>{t(describeProblem({ kind: fault }))}</p>}
      </fieldset>
    </li>
  );
};
