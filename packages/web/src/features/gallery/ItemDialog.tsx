import { fileNameOf, type GalleryItem } from "@dsh-crew/domain";
import { type ReactElement, useEffect } from "react";
import { useIsInBotMode } from "../../app/route.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/language.ts";
import { FilePreview } from "../outputs/preview/FilePreview.tsx";
import { gallerySource } from "./faces.ts";
import styles from "./Gallery.module.css";
import { useItemActions } from "./useItemActions.ts";

const whyKept = {
  changed: {
    en: "It has changed since it was created and may hold your work, so it cannot be deleted here.",
    zh: "这个文件在创建后被改动过，可能包含你的修改，因此不能在这里删除。",
  },
  unproved: {
    en: "It was edited, or written by a command, and may be yours, so it cannot be deleted here.",
    zh: "这个文件是被编辑过或由命令写入的，可能原本就是你的，因此不能在这里删除。",
  },
};

interface ItemDialogProps {
  readonly item: GalleryItem;
  readonly onDelete: (item: GalleryItem) => void;
  readonly onClose: () => void;
}

export const ItemDialog = ({ item, onDelete, onClose }: ItemDialogProps): ReactElement => {
  const t = useText();
  const actions = useItemActions(item, onDelete);
  // Left open behind a Work session, it would keep that from taking clicks.
  const isInView = useIsInBotMode();
  useEffect(() => (isInView ? undefined : onClose()), [isInView, onClose]);
  return (
    <Dialog title={fileNameOf(item.path)} size="document" onClose={onClose}>
      <div className={styles.about}>
        <p>
          {item.folder}/{item.path}
          <br />
          {item.standing !== "created" && t(whyKept[item.standing])}
        </p>
        {actions.map(({ label, icon, onSelect }) => (
          <Button key={label} size="small" {...(icon && { icon })} onClick={onSelect}>
            {label}
          </Button>
        ))}
      </div>
      <FilePreview source={gallerySource(item)} />
    </Dialog>
  );
};
