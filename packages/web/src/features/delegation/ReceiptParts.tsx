import { type Delegation, outcomeWords, type TurnId } from "@dsh-crew/domain";
import type { ReactElement, ReactNode } from "react";
import { useRpc } from "../../data/hooks.ts";
import { useLanguage, useText } from "../../ui/language.ts";
import styles from "./Delegation.module.css";

const text = {
  parts: { en: "Done by others", zh: "分工明细" },
  working: { en: "Working", zh: "处理中" },
  tokens: { en: "tokens", zh: "token" },
};

const PartLine = ({ part }: { part: Delegation }): ReactElement => {
  const t = useText();
  const language = useLanguage();
  const { result } = part;
  const usage = result?.usage;
  const tokens = usage && usage.inputTokens + usage.cachedTokens + usage.outputTokens;
  return (
    <li>
      <span>{part.botName}</span>
      <span>{t(result ? outcomeWords[result.ending.outcome] : text.working)}</span>
      {result && <small>{result.model}</small>}
      {tokens !== undefined && (
        <small>{`${tokens.toLocaleString(language)} ${t(text.tokens)}`}</small>
      )}
    </li>
  );
};

/** The work that a turn handed to other bots, with what each part cost. */
export const ReceiptParts = ({ turnId }: { turnId: TurnId }): ReactNode => {
  const t = useText();
  const { data: parts = [] } = useRpc("delegations.ofTurn", { turnId });
  if (parts.length === 0) return null;
  return (
    <>
      <h3>{t(text.parts)}</h3>
      <ul className={styles.parts} aria-label={t(text.parts)}>
        {parts.map((part) => (
          <PartLine key={part.id} part={part} />
        ))}
      </ul>
    </>
  );
};
