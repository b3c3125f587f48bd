import { ChevronRight } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import styles from "./Disclosure.module.css";

interface DisclosureProps {
  readonly summary: ReactNode;
  /** Where it stands until the user toggles it. */
  readonly defaultOpen?: boolean;
  /** Mounted only while it is open. */
  readonly children: ReactNode;
}

export const Disclosure = (props: DisclosureProps): ReactElement => {
  const [toggled, setToggled] = useState<boolean>();
  const isOpen = toggled ?? props.defaultOpen ?? false;
  return (
    <div className={styles.disclosure}>
      <button type="button" aria-expanded={isOpen} onClick={() => setToggled(!isOpen)}>
        <ChevronRight size={14} />
        {props.summary}
      </button>
      {isOpen && <div className={styles.content}>{props.children}</div>}
    </div>
  );
};
