import type { FolderListing } from "@dsh-crew/domain";
import type { UseQueryResult } from "@tanstack/react-query";
import { ChevronRight, Folder } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { Hint } from "../../ui/Form.tsx";
import { useText } from "../../ui/language.ts";
import { Loaded } from "../../ui/States.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { usePreference } from "../../ui/usePreference.ts";
import styles from "./Folders.module.css";

const text = {
  folders: { en: "Folders", zh: "文件夹" },
  showHidden: { en: "Show hidden folders", zh: "显示隐藏文件夹" },
  empty: { en: "No folders in here.", zh: "这里没有子文件夹。" },
  more: {
    en: "There are too many folders to list them all. Type a path to reach the others.",
    zh: "文件夹太多，无法全部列出。其余的请直接输入路径。",
  },
};

interface FolderListProps {
  readonly listing: UseQueryResult<FolderListing>;
  readonly onOpen: (path: string) => void;
}

export const FolderList = ({ listing, onOpen }: FolderListProps): ReactElement => {
  const t = useText();
  const frame = useRef<HTMLElement>(null);
  const [showsHidden, setShowsHidden] = usePreference("showHiddenFolders", false);

  const open = (path: string): void => {
    // The button is about to go, and the keyboard should carry on from the top of the next list.
    frame.current?.focus();
    frame.current?.scrollTo(0, 0);
    onOpen(path);
  };

  return (
    <>
      <section ref={frame} className={styles.list} tabIndex={-1} aria-label={t(text.folders)}>
        <Loaded query={listing}>
          {({ name: opened, folders, hasMore }) => {
            const shown = folders.filter(({ name }) => showsHidden || !name.startsWith("."));
            return (
              <>
                <h3>{opened}</h3>
                {shown.map(({ name, path }) => (
                  <button
                    key={name}
                    type="button"
                    className={styles.folder}
                    onClick={() => open(path)}
                  >
                    <Folder size={16} strokeWidth={1.75} />
                    <span>{name}</span>
                    <ChevronRight size={14} />
                  </button>
                ))}
                {(hasMore || shown.length === 0) && (
                  <div className={styles.note}>
                    <Hint>{t(hasMore ? text.more : text.empty)}</Hint>
                  </div>
                )}
              </>
            );
          }}
        </Loaded>
      </section>
      <Switch label={t(text.showHidden)} checked={showsHidden} onChange={setShowsHidden} />
    </>
  );
};
