import {
  type CatalogueModel,
  isSameModel,
  type Localized,
  type ModelRoute,
  parseTemperature,
  plainRoute,
} from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { SelectField, TextField } from "../../../ui/Form.tsx";
import { useText } from "../../../ui/language.ts";
import styles from "./Routes.module.css";

const text = {
  provider: { en: "Provider", zh: "服务商" },
  model: { en: "Model", zh: "模型" },
  effort: { en: "Reasoning", zh: "推理强度" },
  temperature: { en: "Temperature", zh: "温度" },
  byDefault: { en: "Default", zh: "默认" },
  badTemperature: {
    en: "Enter a temperature from 0 to 2, or leave it empty.",
    zh: "温度须在 0 到 2 之间，也可以留空。",
  },
};

const effortNames = new Map<string, Localized>([
  ["off", { en: "Off", zh: "关闭" }],
  ["minimal", { en: "Minimal", zh: "极低" }],
  ["low", { en: "Low", zh: "低" }],
  ["medium", { en: "Medium", zh: "中" }],
  ["high", { en: "High", zh: "高" }],
  ["xhigh", { en: "Extra high", zh: "极高" }],
  ["max", { en: "Max", zh: "最高" }],
]);

interface ChoiceProps {
  readonly label: Localized;
  readonly value: string;
  /** Names by value. A current value that is not among them is still shown. */
  readonly names: ReadonlyMap<string, string>;
  readonly onChange: (value: string) => void;
}

const Choice = ({ label, value, names, onChange }: ChoiceProps): ReactElement => (
  <SelectField label={useText()(label)} value={value} onChange={onChange}>
    {!names.has(value) && <option value={value}>{value}</option>}
    {[...names].map(([id, name]) => (
      <option key={id} value={id}>
        {name}
      </option>
    ))}
  </SelectField>
);

interface EditorProps {
  readonly route: ModelRoute;
  readonly onChange: (route: ModelRoute) => void;
}

/** Each valid value is saved as it is typed, so closing the dialog with Escape loses nothing. */
const Temperature = ({ route, onChange }: EditorProps): ReactElement => {
  const t = useText();
  const [typing, setTyping] = useState<{ readonly typed: string; readonly before: ModelRoute }>();
  const isInvalid = typing !== undefined && !parseTemperature(typing.typed);

  const change = (typed: string): void => {
    const before = typing?.before ?? route;
    const { temperature: _, ...rest } = before;
    const setting = parseTemperature(typed);
    setTyping({ typed, before });
    // Typing 2.5 passes through a valid 2, which must not be what stays.
    onChange(setting ? { ...rest, ...setting } : before);
  };

  return (
    <>
      <TextField
        label={t(text.temperature)}
        inputMode="decimal"
        placeholder={t(text.byDefault)}
        aria-invalid={isInvalid}
        value={typing?.typed ?? route.temperature?.toString() ?? ""}
        onChange={change}
        onBlur={() => setTyping(undefined)}
      />
      {isInvalid && (
        <p className={styles.fault} role="alert">
          {t(text.badTemperature)}
        </p>
      )}
    </>
  );
};

export const RouteFields = (
  props: EditorProps & { models: ReadonlyArray<CatalogueModel> },
): ReactElement => {
  const { route, models, onChange } = props;
  const t = useText();
  const { reasoningEffort = "", ...withoutEffort } = route;
  const offered = models.filter((model) => model.ready || model.provider === route.provider);
  const siblings = offered.filter((model) => model.provider === route.provider);
  const efforts = models.find((model) => isSameModel(model, route))?.efforts ?? [];
  const effortChoices = efforts.map(({ id, name }): [string, string] => {
    const known = effortNames.get(id);
    return [id, known ? t(known) : name];
  });

  /** The effort comes along only to a model that offers it. */
  const switchTo = (model: CatalogueModel | undefined): void => {
    if (!model) return;
    const keepsEffort = model.efforts.some(({ id }) => id === reasoningEffort);
    onChange({ ...(keepsEffort ? route : withoutEffort), ...plainRoute(model) });
  };

  return (
    <div className={styles.fields}>
      <Choice
        label={text.provider}
        value={route.provider}
        names={new Map(offered.map((model) => [model.provider, model.providerName]))}
        onChange={(provider) => switchTo(offered.find((model) => model.provider === provider))}
      />
      <Choice
        label={text.model}
        value={route.model}
        names={new Map(siblings.map((model) => [model.model, model.name]))}
        onChange={(id) => switchTo(siblings.find((model) => model.model === id))}
      />
      <Choice
        label={text.effort}
        value={reasoningEffort}
        names={new Map([["", t(text.byDefault)], ...effortChoices])}
        onChange={(id) => onChange({ ...withoutEffort, ...(id && { reasoningEffort: id }) })}
      />
      <Temperature route={route} onChange={onChange} />
    </div>
  );
};
