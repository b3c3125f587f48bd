import { type Attachment, isImage, type Localized } from "@dsh-crew/domain";
import { FileText } from "lucide-react";
import { type CSSProperties, type ReactElement, useState } from "react";
import { blobUrl } from "../../data/blobs.ts";
import { formatBytes } from "../../ui/formatBytes.ts";
import { useText } from "../../ui/language.ts";
import { Lightbox } from "../../ui/Lightbox.tsx";
import styles from "./AttachmentsView.module.css";

const download = (name: string): Localized => ({ en: `Download ${name}`, zh: `下载 ${name}` });

export const urlOf = (file: Attachment): string => blobUrl(file.hash, file.mediaType, file.name);

export const FileFace = ({ file }: { file: Attachment }): ReactElement => (
  <span className={styles.face} title={file.name}>
    <FileText size={22} strokeWidth={1.5} />
    <span>
      <b>{file.name}</b>
      <small>{formatBytes(file.bytes)}</small>
    </span>
  </span>
);

const largestSide = 280;
const smallestSide = 56;

/** Known before the image loads, so that nothing moves when it does. */
const frameFor = ({ pixels }: Attachment): CSSProperties => {
  const { width = largestSide, height = largestSide } = pixels ?? {};
  const scale = Math.min(1, largestSide / Math.max(width, height));
  return {
    width: Math.max(smallestSide, width * scale),
    height: Math.max(smallestSide, height * scale),
  };
};

export const AttachmentsView = ({ files }: { files: ReadonlyArray<Attachment> }): ReactElement => {
  const t = useText();
  const [opened, setOpened] = useState<number>();
  const images = files.filter(isImage);
  const others = files.filter((file) => !isImage(file));
  return (
    <>
      {images.length > 0 && (
        <div className={styles.files}>
          {images.map((image, index) => (
            <button
              key={image.hash + image.name}
              type="button"
              className={styles.image}
              style={images.length === 1 ? frameFor(image) : undefined}
              onClick={() => setOpened(index)}
            >
              <img src={urlOf(image)} alt={image.name} decoding="async" />
            </button>
          ))}
        </div>
      )}
      {others.length > 0 && (
        <div className={styles.files}>
          {others.map((file) => (
            <a
              key={file.hash + file.name}
              className={styles.card}
              href={urlOf(file)}
              download={file.name}
              aria-label={t(download(file.name))}
            >
              <FileFace file={file} />
            </a>
          ))}
        </div>
      )}
      {opened !== undefined && (
        <Lightbox
          images={images.map((image) => ({ src: urlOf(image), name: image.name }))}
          start={opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
};
