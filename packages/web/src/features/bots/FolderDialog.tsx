import { useMutation } from "@tanstack/react-query";
import { ArrowUp, FolderPlus, House } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useRpc } from "../../data/hooks.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { CancelButton, Dialog, DialogActions } from "../../ui/Dialog.tsx";
import { Form, FormError, TextField } from "../../ui/Form.tsx";
import { useText } from "../../ui/language.ts";
import { FolderList } from "./FolderList.tsx";
import styles from "./Folders.module.css";
import { NewFolderDialog } from "./NewFolderDialog.tsx";

const text = {
  title: { en: "Choose a folder", zh: "选择文件夹" },
  path: { en: "Path", zh: "路径" },
  up: { en: "Up one level", zh: "上一级" },
  home: { en: "Home folder", zh: "主目录" },
  create: { en: "New folder", zh: "新建文件夹" },
  choose: { en: "Choose this folder", zh: "选择此文件夹" },
};

interface FolderDialogProps {
  /** `~` is the user's home folder. */
  readonly start: string;
  /** The dialog closes once this succeeds, and shows why if it fails. */
  readonly onChoose: (path: string) => Promise<unknown>;
  readonly onClose: () => void;
}

/** Browses the folders of the computer that DSH runs on, which need not be the browser's. */
export const FolderDialog = ({ start, onChoose, onClose }: FolderDialogProps): ReactElement => {
  const t = useText();
  const [opened, setOpened] = useState(start);
  const [typed, setTyped] = useState<string>();
  const [isCreating, setCreating] = useState(false);
  const listing = useRpc("folders.browse", { path: opened }, { staleTime: 0 });
  const choose = useMutation({ mutationFn: onChoose, onSuccess: onClose });
  const path = typed ?? listing.data?.path ?? opened;
  const parent = listing.data?.parent;

  const open = (next: string): void => {
    setOpened(next);
    setTyped(undefined);
    choose.reset();
  };

  return (
    <Dialog title={t(text.title)} onClose={onClose}>
      <div className={styles.bar}>
        <Form onSubmit={() => open(path)}>
          <TextField label={t(text.path)} spellCheck={false} value={path} onChange={setTyped} />
        </Form>
        <IconButton
          icon={ArrowUp}
          label={t(text.up)}
          disabled={listing.isSuccess && !parent}
          onClick={() => open(parent ?? start)}
        />
        <IconButton icon={House} label={t(text.home)} onClick={() => open("~")} />
        <IconButton
          icon={FolderPlus}
          label={t(text.create)}
          disabled={!listing.isSuccess}
          onClick={() => setCreating(true)}
        />
      </div>
      <FolderList listing={listing} onOpen={open} />
      <FormError error={choose.error} />
      <DialogActions>
        <CancelButton />
        <Button variant="primary" busy={choose.isPending} onClick={() => choose.mutate(path)}>
          {t(text.choose)}
        </Button>
      </DialogActions>
      {isCreating && listing.data && (
        <NewFolderDialog
          parent={listing.data.path}
          onCreated={open}
          onClose={() => setCreating(false)}
        />
      )}
    </Dialog>
  );
};
