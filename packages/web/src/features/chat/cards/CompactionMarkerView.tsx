import { compactedText, type CompactionMarker } from "@dsh-crew/domain";
import type { ReactElement } from "react";
import { Disclosure } from "../../../ui/Disclosure.tsx";
import { useText } from "../../../ui/language.ts";
import styles from "./Card.module.css";

/** It unfolds to the summary that the bot now has in place of those messages. */
export const CompactionMarkerView = ({ marker }: { marker: CompactionMarker }): ReactElement => {
  const t = useText();
  return (
    <div className={styles.marker}>
      {marker.summary ? (
        <Disclosure summary={t(compactedText)}>{marker.summary}</Disclosure>
      ) : (
        <p>{t(compactedText)}</p>
      )}
    </div>
  );
};
