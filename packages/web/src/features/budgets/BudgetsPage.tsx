import { Budgets, teamBudgets, defaultBudgets, type Localized } from "@dsh-crew/domain";
import type { ReactElement } from "react";
import { useSetting } from "../../data/useSetting.ts";
import { FieldRow, SelectField } from "../../ui/Form.tsx";
import { useLanguage, useText } from "../../ui/language.ts";
import { SettingsSection } from "../../ui/SettingsSection.tsx";
import { BackgroundBudget } from "./BackgroundBudget.tsx";

const text = {
  run: { en: "For each run", zh: "单次运行" },
  runHint: {
    en: "All that one message sets going, with its hand-ons, tasks and specialists. At the limit it stops, and you can continue.",
    zh: "一条消息引发的全部工作，包括转交、委派和专员协作。达到上限即停止，你可以选择继续。",
  },
  day: { en: "For a day's unattended work", zh: "每日无人值守的工作" },
  dayHint: {
    en: "Routines, check-ins and other turns that your own message did not directly start. Input that the provider had cached does not count.",
    zh: "定时任务、主动问候等不是由你的消息直接发起的工作。命中服务商缓存的输入不计入。",
  },
  byDefault: (amount: string): Localized => ({
    en: `${amount} (default)`,
    zh: `${amount}（默认）`,
  }),
};

const labels: Record<keyof Budgets, Localized> = {
  runTurns: { en: "Turns", zh: "发言次数" },
  runTokens: { en: "Tokens", zh: "token 数" },
  dailyTokens: { en: "Tokens for all bots", zh: "全部 Bot 的 token 数" },
  dailyTokensEach: { en: "Tokens for each bot", zh: "每个 Bot 的 token 数" },
};

const turnAmounts = [5, 10, 30, 60, 250, 500, 1000];
const tokenAmounts = [0.1, 0.5, 1, 2, 5, 10, 20, 50, 100].map((millions) => millions * 1_000_000);

export const BudgetsPage = (): ReactElement => {
  const t = useText();
  const language = useLanguage();
  const [budgets, setBudgets] = useSetting(teamBudgets);

  const field = (name: keyof Budgets, offered: ReadonlyArray<number>): ReactElement => {
    const amounts = new Set([...offered, defaultBudgets[name], budgets[name]]);
    return (
      <SelectField
        label={t(labels[name])}
        value={budgets[name]}
        onChange={(amount) => setBudgets({ ...budgets, [name]: Number(amount) })}
      >
        {[...amounts]
          .toSorted((a, b) => a - b)
          .map((amount) => {
            const figure = amount.toLocaleString(language);
            return (
              <option key={amount} value={amount}>
                {amount === defaultBudgets[name] ? t(text.byDefault(figure)) : figure}
              </option>
            );
          })}
      </SelectField>
    );
  };

  return (
    <>
      <SettingsSection title={t(text.run)} hint={t(text.runHint)}>
        <FieldRow>
          {field("runTurns", turnAmounts)}
          {field("runTokens", tokenAmounts)}
        </FieldRow>
      </SettingsSection>
      <SettingsSection title={t(text.day)} hint={t(text.dayHint)}>
        <FieldRow>
          {field("dailyTokens", tokenAmounts)}
          {field("dailyTokensEach", tokenAmounts)}
        </FieldRow>
      </SettingsSection>
      <BackgroundBudget />
    </>
  );
};
