import { type DOMAttributes, type DragEvent, useState } from "react";

interface FileDrop {
  readonly isOver: boolean;
  /** For the element that takes the files. */
  readonly handlers: DOMAttributes<HTMLElement>;
}

/** Keeps a drag of files from the browser, which would open them, and from DSH's own composer. */
const claim = (event: DragEvent): boolean => {
  if (!event.dataTransfer.types.includes("Files")) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
};

export const useFileDrop = (onFiles: (files: ReadonlyArray<File>) => void): FileDrop => {
  const [isOver, setOver] = useState(false);
  return {
    isOver,
    handlers: {
      onDragEnter: (event) => setOver(claim(event)),
      onDragOver: (event) => setOver(claim(event)),
      onDragLeave: (event) => {
        claim(event);
        if (!event.currentTarget.contains(event.relatedTarget as Node | null)) setOver(false);
      },
      onDrop: (event) => {
        setOver(false);
        if (claim(event)) onFiles([...event.dataTransfer.files]);
      },
    },
  };
};
