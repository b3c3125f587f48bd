import { type Amount, type Balance, balanceFailures, type Localized } from "@dsh-crew/domain";
import { RotateCw } from "lucide-react";
import type { ReactElement } from "react";
import { useRpc } from "../../data/hooks.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Hint } from "../../ui/Form.tsx";
import { useLanguage, useText } from "../../ui/language.ts";
import { Loaded } from "../../ui/States.tsx";
import styles from "./UsagePage.module.css";

const text = {
  title: { en: "Balances", zh: "账户余额" },
  refresh: { en: "Refresh the balances", zh: "刷新余额" },
  none: {
    en: "Set up DeepSeek, Moonshot or OpenRouter, and its balance shows here.",
    zh: "接入 DeepSeek、Moonshot 或 OpenRouter 后，这里会显示账户余额。",
  },
};

const meanings: Partial<Record<Amount["of"], Localized>> = {
  keyLimit: {
    en: "Left of this key's limit. The key may not read the account's balance.",
    zh: "这是该密钥的剩余额度；它无权查询账户余额。",
  },
  keySpending: {
    en: "Spent with this key. The key may not read the account's balance.",
    zh: "这是该密钥的已用金额；它无权查询账户余额。",
  },
};

const Account = ({ balance }: { balance: Balance }): ReactElement => {
  const t = useText();
  const language = useLanguage();
  return (
    <div>
      <dt>{balance.name}</dt>
      {balance.failure && <dd className={styles.failure}>{t(balanceFailures[balance.failure])}</dd>}
      {balance.amounts.map(({ of, currency, value }) => (
        <dd key={currency}>
          {value.toLocaleString(language, {
            style: "currency",
            currency,
            currencyDisplay: "narrowSymbol",
          })}
          {meanings[of] && <Hint>{t(meanings[of])}</Hint>}
        </dd>
      ))}
    </div>
  );
};

export const Balances = (): ReactElement => {
  const t = useText();
  const query = useRpc("models.balances", {}, { staleTime: 30_000 });
  return (
    <section className={styles.balances}>
      <header>
        <h2>{t(text.title)}</h2>
        <IconButton
          size="small"
          icon={RotateCw}
          label={t(text.refresh)}
          busy={query.isFetching}
          onClick={() => void query.refetch()}
        />
      </header>
      <Loaded query={query}>
        {(balances) =>
          balances.length === 0 ? (
            <Hint>{t(text.none)}</Hint>
          ) : (
            <dl className={styles.accounts}>
              {balances.map((balance) => (
                <Account key={balance.provider} balance={balance} />
              ))}
            </dl>
          )
        }
      </Loaded>
    </section>
  );
};
