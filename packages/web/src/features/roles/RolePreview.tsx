import { roleAvatar, roleCategories, type RoleSummary } from "@dsh-crew/domain";
import { ArrowLeft, MessageSquare, Plus } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { useRpc, useRpcMutation } from "../../data/hooks.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { FormError, Hint } from "../../ui/Form.tsx";
import { useLanguage, useText } from "../../ui/language.ts";
import { Markdown } from "../../ui/markdown/Markdown.tsx";
import { Loaded } from "../../ui/States.tsx";
import { AvatarPicture } from "../bots/Avatar.tsx";
import styles from "./Roles.module.css";
import { openChatOf } from "./showAdded.ts";

const text = {
  back: { en: "Back to the list", zh: "返回列表" },
  add: { en: "Add as a bot", zh: "添加为 Bot" },
  chat: { en: "Open its chat", zh: "开始聊天" },
  added: (name: string) => ({ en: `Added as ${name}.`, zh: `已添加为“${name}”。` }),
  instructions: { en: "Instructions", zh: "工作说明" },
  hint: {
    en: "Its instructions are in Chinese, and it is told to answer in your language. You can edit them later.",
    zh: "以下内容将成为它的工作说明，添加后可随时修改。",
  },
};

export const RolePreview = (props: { role: RoleSummary; onBack: () => void }): ReactElement => {
  const { role } = props;
  const t = useText();
  const language = useLanguage();
  const whole = useRpc("roles.get", { id: role.id });
  const add = useRpcMutation("roles.add", { showsError: true });
  const added = add.data;

  // The list that had the focus is hidden meanwhile.
  const action = useRef<HTMLButtonElement>(null);
  const instructions = useRef<HTMLElement>(null);
  useEffect(() => {
    instructions.current?.focus();
    return () => {
      if (document.activeElement instanceof HTMLInputElement) return;
      document.querySelector<HTMLElement>(`[data-role="${role.id}"]`)?.focus();
    };
  }, [role.id]);
  useEffect(() => {
    if (added) action.current?.focus();
  }, [added]);

  return (
    <section className={styles.pane}>
      <header className={styles.previewHeading}>
        <IconButton icon={ArrowLeft} label={t(text.back)} onClick={props.onBack} />
        <AvatarPicture avatar={roleAvatar(role)} size={36} />
        <div>
          <h3>{role.name[language]}</h3>
          <Hint>
            {t(roleCategories[role.category])} · {role.name[language === "en" ? "zh" : "en"]}
          </Hint>
        </div>
        <Button
          ref={action}
          variant={added ? "secondary" : "primary"}
          icon={added ? MessageSquare : Plus}
          busy={add.isPending}
          onClick={() => (added ? openChatOf(added) : add.mutate({ id: role.id, language }))}
        >
          {t(added ? text.chat : text.add)}
        </Button>
      </header>
      <div className={styles.outcome}>
        <output data-done={Boolean(added)}>{t(added ? text.added(added.name) : text.hint)}</output>
        <FormError error={add.error} />
      </div>
      <section
        ref={instructions}
        className={styles.instructions}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls.
        tabIndex={0}
        aria-label={t(text.instructions)}
      >
        <Loaded query={whole}>
          {(data) => (
            <div lang="zh">
              <Markdown text={data.instructions} />
            </div>
          )}
        </Loaded>
      </section>
    </section>
  );
};
