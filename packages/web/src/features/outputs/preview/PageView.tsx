import { Play } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { Loaded } from "../../../ui/States.tsx";
import styles from "./FilePreview.module.css";
import { type FileSource, useFile } from "./FileSource.ts";
import { sealPage } from "./sealPage.ts";

const text = {
  scriptsOff: {
    en: "Scripts are off. They cannot reach DSH, but a hostile one could leak this page's contents.",
    zh: "脚本未运行。脚本无法访问 DSH，但恶意脚本可能泄露本页的内容。",
  },
  run: { en: "Run scripts", zh: "运行脚本" },
};

/** Scripts wait for a click, because no policy can keep them from opening bare connections. */
export const PageView = ({ source }: { source: FileSource }): ReactElement => {
  const t = useText();
  const [runsScripts, setRunsScripts] = useState(false);
  const page = useFile(["page", source.url], (signal) => sealPage(source, signal));
  const sandbox = runsScripts ? "allow-scripts" : "";
  return (
    <Loaded query={page}>
      {({ html, hasScripts }) => (
        <>
          {hasScripts && !runsScripts && (
            <div className={styles.note}>
              <p>{t(text.scriptsOff)}</p>
              <Button size="small" icon={Play} onClick={() => setRunsScripts(true)}>
                {t(text.run)}
              </Button>
            </div>
          )}
          <iframe
            key={sandbox}
            className={styles.frame}
            title={source.name}
            sandbox={sandbox}
            srcDoc={html}
          />
        </>
      )}
    </Loaded>
  );
};
