import type { Bot, Catalogue, Localized, ModelRoute } from "@dsh-crew/domain";
import type { ReactElement } from "react";
import { useRpcMutation } from "../../data/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { DialogActions } from "../../ui/Dialog.tsx";
import { Form, SelectField } from "../../ui/Form.tsx";
import { useText } from "../../ui/language.ts";
import { Loaded } from "../../ui/States.tsx";
import { AddModelButton } from "./AddModelButton.tsx";
import { CheckResult } from "./CheckResult.tsx";
import { useCatalogue } from "./useCatalogue.ts";

const text = {
  model: { en: "Model", zh: "模型" },
  followDefault: (model: string | undefined): Localized => ({
    en: `DSH's default (${model ?? "none yet"})`,
    zh: `跟随 DSH 默认（${model ?? "尚未设置"}）`,
  }),
  unavailable: { en: "unavailable", zh: "不可用" },
  test: { en: "Test the connection", zh: "测试连接" },
};

const keyOf = (route: ModelRoute): string => `${route.provider}/${route.model}`;

const ModelChoice = ({ bot, catalogue }: { bot: Bot; catalogue: Catalogue }): ReactElement => {
  const t = useText();
  const update = useRpcMutation("bots.update");
  const check = useRpcMutation("models.check");
  const [chosen] = bot.routes;
  const route = chosen ?? catalogue.defaultRoute;
  const ready = catalogue.models.filter((model) => model.ready);

  const choose = (key: string): void => {
    const routes = ready
      .filter((model) => keyOf(model) === key)
      .map(({ provider, model }) => ({ provider, model }));
    check.reset();
    update.mutate({ id: bot.id, routes });
  };

  return (
    <Form onSubmit={() => route && check.mutate({ route })}>
      <SelectField label={t(text.model)} value={chosen ? keyOf(chosen) : ""} onChange={choose}>
        <option value="">{t(text.followDefault(catalogue.defaultRoute?.model))}</option>
        {chosen && !ready.some((model) => keyOf(model) === keyOf(chosen)) && (
          <option value={keyOf(chosen)}>{`${chosen.model} (${t(text.unavailable)})`}</option>
        )}
        {ready.map((model) => (
          <option key={keyOf(model)} value={keyOf(model)}>
            {`${model.name} · ${model.providerName}`}
          </option>
        ))}
      </SelectField>
      {check.data && <CheckResult check={check.data} />}
      <DialogActions>
        <AddModelButton />
        <Button type="submit" disabled={!route} busy={check.isPending}>
          {t(text.test)}
        </Button>
      </DialogActions>
    </Form>
  );
};

export const ModelPage = ({ bot }: { bot: Bot }): ReactElement => (
  <Loaded query={useCatalogue()}>
    {(catalogue) => <ModelChoice bot={bot} catalogue={catalogue} />}
  </Loaded>
);
