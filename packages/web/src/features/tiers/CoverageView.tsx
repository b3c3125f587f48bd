import type { Coverage, Localized } from "@dsh-crew/domain";
import type { ReactElement, ReactNode } from "react";
import { useText } from "../../ui/language.ts";
import { revealHidden } from "../../ui/revealHidden.ts";
import styles from "./Rules.module.css";

/** The command, folder or tool that a rule is about. */
export const coverageName = (covers: Coverage): string => {
  if (covers.kind === "command") return covers.command;
  return covers.kind === "files" ? covers.folder : covers.tool;
};

const extentOf = (covers: Coverage): Localized => {
  switch (covers.kind) {
    case "command":
      return {
        en: `This exact command on its own, in ${covers.folder}`,
        zh: `仅限在 ${covers.folder} 中单独、原样运行这条命令`,
      };
    case "files":
      return {
        en: "Changes to files directly in this folder, except hidden and sensitive ones",
        zh: "修改这个文件夹下的文件，不含子文件夹、隐藏文件和敏感文件",
      };
    case "tool":
      return {
        en: "This tool with any arguments, except code and paths into DSH's data",
        zh: "使用这个工具，参数不限；含有代码或指向 DSH 数据的路径时仍会询问",
      };
  }
};

export const RuleWording = (props: { subject: string; extent: Localized }): ReactElement => {
  const t = useText();
  return (
    <div className={styles.coverage}>
      <code>{revealHidden(props.subject)}</code>
      <p>{revealHidden(t(props.extent))}</p>
    </div>
  );
};

/** Says exactly what a rule covers, in the same words before it is made and afterwards. */
export const CoverageView = ({ covers }: { covers: Coverage }): ReactElement => (
  <RuleWording subject={coverageName(covers)} extent={extentOf(covers)} />
);

export const RuleList = ({ children }: { children: ReactNode }): ReactElement => (
  <ul className={styles.rules}>{children}</ul>
);
