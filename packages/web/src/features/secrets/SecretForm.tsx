import { type SecretCard, secretName, type SecretRequest, usualVaultField } from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { ButtonRow } from "../../ui/ButtonRow.tsx";
import { Form, TextArea, TextField } from "../../ui/Form.tsx";
import { useText } from "../../ui/language.ts";
import { sharedWords } from "../../ui/words.ts";
import { CardFrame, CardNote } from "../chat/cards/CardFrame.tsx";
import { secretLook } from "../chat/cards/looks.ts";
import styles from "./Secrets.module.css";

const text = {
  unseen: {
    en: "It goes straight to the vault. No model sees it.",
    zh: "直接存入保险箱，任何模型都看不到。",
  },
  usableAt: { en: "It can then be used at ", zh: "之后可用于 " },
  save: { en: "Save to vault", zh: "存入保险箱" },
};

const outcomes = {
  given: { en: "Saved", zh: "已保存" },
  skipped: { en: "Skipped", zh: "已跳过" },
  expired: { en: "Expired", zh: "已过期" },
};

interface SecretFormProps {
  readonly request: SecretRequest;
  readonly busy: boolean;
  /** `null` declines. */
  readonly onGive: (value: string | null) => void;
}

export const SecretForm = ({ request, busy, onGive }: SecretFormProps): ReactElement => {
  const t = useText();
  const [value, setValue] = useState("");
  const { title, key, destinations } = request;
  const field = {
    label: t(secretName(key, title)),
    hint: t(text.unseen),
    value,
    onChange: setValue,
    spellCheck: false,
  };
  return (
    <CardFrame icon={secretLook.icon} title={t(secretLook.title)} outcome={undefined}>
      <Form onSubmit={() => onGive(value)}>
        <div className={styles.secretField}>
          {usualVaultField(key)?.type === "secretText" ? (
            <TextArea {...field} rows={3} />
          ) : (
            <TextField {...field} type="password" autoComplete="new-password" />
          )}
          {destinations.length > 0 && (
            <CardNote>
              {t(text.usableAt)}
              <strong>{destinations.join(", ")}</strong>
            </CardNote>
          )}
        </div>
        <ButtonRow>
          <Button type="submit" variant="primary" busy={busy} disabled={value.trim() === ""}>
            {t(text.save)}
          </Button>
          <Button onClick={() => onGive(null)}>{t(sharedWords.skip)}</Button>
        </ButtonRow>
      </Form>
    </CardFrame>
  );
};

interface SecretOutcomeProps {
  readonly request: Pick<SecretRequest, "title" | "key">;
  readonly status: Exclude<SecretCard["status"], "pending">;
}

export const SecretOutcome = ({ request, status }: SecretOutcomeProps): ReactElement => {
  const t = useText();
  return (
    <CardFrame icon={secretLook.icon} title={t(secretLook.title)} outcome={t(outcomes[status])}>
      <CardNote>{t(secretName(request.key, request.title))}</CardNote>
    </CardFrame>
  );
};
