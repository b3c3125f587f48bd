import { type Bot, type Localized, MessageId, newId, type ThreadOverview } from "@dsh-crew/domain";
import { ArrowUp, Square } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { errorText } from "../../../data/client.ts";
import { useRpcMutation } from "../../../data/hooks.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { isPlainEnter } from "../../../ui/keys.ts";
import { useText } from "../../../ui/language.ts";
import { toast } from "../../../ui/toasts.ts";
import { useBotName } from "../../bots/useBots.ts";
import styles from "./Composer.module.css";
import { useComposerRequests } from "./composerBus.ts";
import { useDraft } from "./drafts.ts";
import { signalSend } from "./sendSignal.ts";

const text = {
  label: { en: "Message", zh: "消息输入框" },
  placeholder: (name: string): Localized => ({ en: `Message ${name}`, zh: `给${name}发消息` }),
  steer: { en: "Add to what it is doing", zh: "补充说明，它会马上看到" },
  send: { en: "Send", zh: "发送" },
  stop: { en: "Stop", zh: "停止" },
};

export const Composer = ({ bot, thread }: { bot: Bot; thread: ThreadOverview }): ReactElement => {
  const t = useText();
  const nameOf = useBotName();
  const field = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useDraft(thread.id);
  // A send whose reply was lost may have arrived, so sending it again reuses its id.
  const unconfirmed = useRef<{ id: MessageId; text: string }>();
  const stop = useRpcMutation("runs.stop");
  const send = useRpcMutation("runs.send", {
    onError: (error, failed) => {
      if (failed.id) unconfirmed.current = { id: failed.id, text: failed.text };
      setDraft([failed.text, field.current?.value].filter(Boolean).join("\n"));
      toast(errorText(error), "error");
    },
  });

  useEffect(() => {
    // On a touch screen, focus would raise the keyboard over the conversation.
    if (matchMedia("(hover: hover)").matches) field.current?.focus();
  }, []);

  useComposerRequests((added) => {
    if (added) setDraft([draft, added].filter(Boolean).join("\n"));
    field.current?.focus();
  });

  const isBlank = draft.trim() === "";
  const submit = (): void => {
    if (isBlank) return;
    const id = unconfirmed.current?.text === draft ? unconfirmed.current.id : newId(MessageId);
    unconfirmed.current = undefined;
    send.mutate({ threadId: thread.id, text: draft, id });
    setDraft("");
    signalSend();
    field.current?.focus();
  };

  const isRunning = thread.runId !== undefined;
  return (
    <div className={styles.composer}>
      <div className={styles.field} data-text={draft}>
        <textarea
          ref={field}
          rows={1}
          aria-label={t(text.label)}
          placeholder={t(isRunning ? text.steer : text.placeholder(nameOf(bot)))}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={(event) => {
            if (!isPlainEnter(event)) return;
            event.preventDefault();
            submit();
          }}
        />
      </div>
      {isRunning && (
        <IconButton
          variant="secondary"
          icon={Square}
          label={t(text.stop)}
          busy={stop.isPending}
          onClick={() => stop.mutate({ threadId: thread.id })}
        />
      )}
      <IconButton
        variant="primary"
        icon={ArrowUp}
        label={t(text.send)}
        disabled={isBlank}
        onClick={submit}
      />
    </div>
  );
};
