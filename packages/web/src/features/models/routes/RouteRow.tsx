import { type Catalogue, isSameModel, type Localized, type ModelRoute } from "@dsh-crew/domain";
import { Equal } from "effect";
import { ArrowDown, ArrowUp, X } from "lucide-react";
import { type ReactElement, useId } from "react";
import { useRpcMutation } from "../../../data/hooks.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { CheckResult } from "../CheckResult.tsx";
import { RouteFields } from "./RouteFields.tsx";
import styles from "./Routes.module.css";

export type Direction = "up" | "down";

const text = {
  first: { en: "First choice", zh: "首选" },
  fallback: (index: number): Localized => ({ en: `Fallback ${index}`, zh: `备用 ${index}` }),
  test: { en: "Test the connection", zh: "测试连接" },
  testShort: { en: "Test", zh: "测试" },
  up: { en: "Move up", zh: "上移" },
  down: { en: "Move down", zh: "下移" },
  remove: { en: "Remove", zh: "移除" },
  unlisted: {
    en: "DSH no longer lists this model. Choose another.",
    zh: "DSH 的模型列表里已没有这个模型，请换一个。",
  },
  noKey: { en: "This provider has no API key yet.", zh: "这个服务商还没有 API 密钥。" },
  badEffort: {
    en: "This model does not offer that reasoning effort.",
    zh: "这个模型不支持所选的推理强度。",
  },
};

/** What the catalogue alone shows to be wrong with a route. */
const faultOf = (route: ModelRoute, { models }: Catalogue): Localized | undefined => {
  const model = models.find((known) => isSameModel(known, route));
  if (!model) return text.unlisted;
  if (!model.ready) return text.noKey;
  const effort = route.reasoningEffort;
  return effort && !model.efforts.some(({ id }) => id === effort) ? text.badEffort : undefined;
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
          <h3 id={headingId}>{t(index === 0 ? text.first : text.fallback(index))}</h3>
          <Button
            size="small"
            variant="quiet"
            aria-label={t(text.test)}
            busy={isChecked && check.isPending}
            onClick={() => check.mutate({ route })}
          >
            {t(text.testShort)}
          </Button>
          {moveButton("up", index === 0)}
          {moveButton("down", props.isLast)}
          <IconButton size="small" icon={X} label={t(text.remove)} onClick={props.onRemove} />
        </div>
        <RouteFields route={route} models={catalogue.models} onChange={props.onChange} />
        {result && <CheckResult check={result} />}
        {!result && fault && <p className={styles.fault}>{t(fault)}</p>}
      </fieldset>
    </li>
  );
};
