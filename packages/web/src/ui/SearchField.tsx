import { limits } from "@dsh-crew/domain";
import { Search } from "lucide-react";
import { type ComponentProps, forwardRef, type ReactElement } from "react";
import styles from "./SearchField.module.css";

/** The main field of a page or dialog that searches. It takes no more than a search may hold. */
export const SearchField = forwardRef<HTMLInputElement, ComponentProps<"input">>(
  function SearchField(props, ref): ReactElement {
    return (
      <label className={styles.field}>
        <Search size={16} strokeWidth={1.75} />
        <input
          {...props}
          ref={ref}
          type="search"
          maxLength={limits.searchLength.max}
          spellCheck={false}
        />
      </label>
    );
  },
);
