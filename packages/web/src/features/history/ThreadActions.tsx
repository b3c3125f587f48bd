import { Search } from "lucide-react";
import type { ReactElement } from "react";
import type { ConversationProps } from "../../app/Feature.ts";
import { addressOf, navigate } from "../../app/route.ts";
import { IconButton } from "../../ui/Button.tsx";
import { useText } from "../../ui/language.ts";
import { ExportButton } from "./ExportButton.tsx";
import styles from "./ThreadActions.module.css";

const text = {
  search: { en: "Search this thread", zh: "搜索当前对话" },
};

export const ThreadActions = ({ thread }: ConversationProps): ReactElement => {
  const t = useText();
  return (
    <>
      <IconButton
        icon={Search}
        label={t(text.search)}
        tooltipSide="bottom"
        onClick={() => navigate(addressOf(["search", thread.id]))}
      />
      <span className={styles.wideOnly}>
        <ExportButton thread={thread} />
      </span>
    </>
  );
};
