import type { RoleLibrary } from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { Dialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/language.ts";
import styles from "./Roles.module.css";

const text = {
  from: (source: string) => ({ en: `Roles from ${source}`, zh: `角色来自 ${source}` }),
  licence: { en: "MIT licence", zh: "MIT 许可证" },
};

export const Licence = ({ source }: Pick<RoleLibrary, "source">): ReactElement => {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const name = `${source.name} ${source.version}`;
  return (
    <p className={styles.credit}>
      {t(text.from(name))} ·{" "}
      <button type="button" onClick={() => setOpen(true)}>
        {t(text.licence)}
      </button>
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          {source.licence.split("\n\n").map((paragraph) => (
            <p key={paragraph} className={styles.licence} lang="en">
              {paragraph}
            </p>
          ))}
        </Dialog>
      )}
    </p>
  );
};
