import { fileTypeOf, type Output } from "@dsh-crew/domain";
import { memo, type ReactElement, useState } from "react";
import { openDialog } from "../../app/route.ts";
import { formatRecent } from "../../ui/format.ts";
import { formatBytes } from "../../ui/formatBytes.ts";
import { useLanguage } from "../../ui/language.ts";
import { kindLooks } from "./kindLooks.ts";
import styles from "./List.module.css";
import { sourceOf } from "./sourceOf.ts";

/** A thumbnail is the image itself, so a large one shows its icon instead. */
const maxThumbnailBytes = 2 * 1024 * 1024;

const OutputRow = memo(function OutputRow({ output }: { output: Output }) {
  const language = useLanguage();
  const [isBroken, setBroken] = useState(false);
  const { name, url } = sourceOf(output);
  const { icon: Icon } = kindLooks[output.kind];
  const hasThumbnail =
    fileTypeOf(name).viewer === "image" && output.bytes <= maxThumbnailBytes && !isBroken;
  const subfolder = output.path.slice(0, -name.length);
  const details = [formatRecent(output.time, language), formatBytes(output.bytes), subfolder];

  return (
    <li>
      <button
        type="button"
        className={styles.row}
        title={output.path}
        onClick={() => openDialog("output", { id: output.id })}
      >
        <span className={styles.tile}>
          {hasThumbnail ? (
            <img src={url} alt="" loading="lazy" onError={() => setBroken(true)} />
          ) : (
            <Icon size={18} strokeWidth={1.5} />
          )}
        </span>
        <span className={styles.lines}>
          <span>{name}</span>
          <small>{details.filter((detail) => detail !== "").join(" · ")}</small>
        </span>
      </button>
    </li>
  );
});

export const OutputList = ({ outputs }: { outputs: ReadonlyArray<Output> }): ReactElement => (
  <ul className={styles.rows}>
    {outputs.map((output) => (
      <OutputRow key={output.id} output={output} />
    ))}
  </ul>
);
