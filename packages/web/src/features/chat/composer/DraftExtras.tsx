import { type Attachment, isImage, type Localized, type ThreadId } from "@dsh-crew/domain";
import { Pencil, X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { IconButton } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { Spinner } from "../../../ui/Spinner.tsx";
import { FileFace, urlOf } from "../../messages/AttachmentsView.tsx";
import { QuoteText } from "../../messages/QuoteView.tsx";
import { focusComposer } from "./composerBus.ts";
import { cancelEdit } from "./draftActions.ts";
import styles from "./DraftExtras.module.css";
import { changeDraft, type Draft } from "./drafts.ts";
import type { Upload } from "./uploads.ts";

const text = {
  editing: {
    en: "Editing. Sending replaces the original and its answers.",
    zh: "正在编辑。发送后，原消息及其回答会被替换。",
  },
  cancelEdit: { en: "Cancel editing", zh: "取消编辑" },
  removeQuote: { en: "Remove quote", zh: "取消引用" },
  files: { en: "Attachments", zh: "附件" },
  remove: (name: string): Localized => ({ en: `Remove ${name}`, zh: `移除 ${name}` }),
};

const Dismiss = ({ label, onClick }: { label: Localized; onClick: () => void }): ReactElement => (
  <IconButton
    className={styles.dismiss}
    size="small"
    icon={X}
    label={useText()(label)}
    onClick={() => {
      onClick();
      focusComposer();
    }}
  />
);

const Attached = ({ file, onRemove }: { file: Attachment; onRemove: () => void }): ReactElement => (
  <li>
    {isImage(file) ? (
      <img src={urlOf(file)} alt={file.name} title={file.name} />
    ) : (
      <FileFace file={file} />
    )}
    <Dismiss label={text.remove(file.name)} onClick={onRemove} />
  </li>
);

interface DraftExtrasProps {
  readonly threadId: ThreadId;
  readonly draft: Draft;
  readonly uploads: ReadonlyArray<Upload>;
}

/** What a draft holds beside its text. */
export const DraftExtras = ({ threadId, draft, uploads }: DraftExtrasProps): ReactNode => {
  const t = useText();
  const remove = (index: number): void =>
    changeDraft(threadId, ({ attachments }) => ({ attachments: attachments.toSpliced(index, 1) }));

  return (
    <>
      {draft.replaces && (
        <div className={styles.line}>
          <Pencil size={14} />
          <p>{t(text.editing)}</p>
          <Dismiss label={text.cancelEdit} onClick={() => cancelEdit(threadId)} />
        </div>
      )}
      {draft.quote && (
        <div className={styles.line}>
          <QuoteText quote={draft.quote} />
          <Dismiss
            label={text.removeQuote}
            onClick={() => changeDraft(threadId, () => ({ quote: undefined }))}
          />
        </div>
      )}
      {draft.attachments.length + uploads.length > 0 && (
        <ul className={styles.files} aria-label={t(text.files)}>
          {draft.attachments.map((file, index) => (
            <Attached key={file.hash + file.name} file={file} onRemove={() => remove(index)} />
          ))}
          {uploads.map(({ key, name, cancel }) => (
            <li key={key} aria-busy>
              <span className={styles.uploading}>
                <Spinner />
                <span>{name}</span>
              </span>
              <Dismiss label={text.remove(name)} onClick={cancel} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
};
