import type { ReactElement, ReactNode } from "react";
import { Hint } from "../../ui/Form.tsx";
import styles from "./Section.module.css";

export const Section = (props: {
  title: string;
  hint: string;
  children: ReactNode;
}): ReactElement => (
  <section className={styles.section}>
    <header>
      <h3>{props.title}</h3>
      <Hint>{props.hint}</Hint>
    </header>
    {props.children}
  </section>
);

export const ButtonRow = ({ children }: { children: ReactNode }): ReactElement => (
  <div className={styles.buttons}>{children}</div>
);
