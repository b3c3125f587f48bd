import type { Bot, Localized } from "@dsh-crew/domain";
import type { ReactElement } from "react";
import { useText } from "../../../ui/language.ts";
import { EmptyState } from "../../../ui/States.tsx";
import { Avatar } from "../../bots/Avatar.tsx";
import { useBotName } from "../../bots/useBots.ts";
import { AddModelButton } from "../../models/AddModelButton.tsx";
import { useCatalogue } from "../../models/useCatalogue.ts";

const text = {
  invite: (name: string): Localized => ({ en: `Give ${name} a task`, zh: `给${name}派个任务吧` }),
  inviteHint: {
    en: "Ask a question, or hand over real work: it can search, read and write files, and run commands.",
    zh: "可以提问，也可以交给它实际的工作：它能搜索、读写文件、运行命令。",
  },
  noModel: { en: "First, connect a model", zh: "先连接一个模型" },
  noModelHint: {
    en: "Your bots need a model to think with. Use a DeepSeek key, or any OpenAI-compatible service.",
    zh: "Bot 需要模型才能工作。可以使用 DeepSeek 密钥，或任何兼容 OpenAI 接口的服务。",
  },
};

/** An empty thread. */
export const Welcome = ({ bot }: { bot: Bot }): ReactElement => {
  const t = useText();
  const nameOf = useBotName();
  const catalogue = useCatalogue().data;
  const needsModel = catalogue !== undefined && !catalogue.defaultRoute;
  return (
    <EmptyState
      picture={<Avatar bot={bot} size={64} />}
      title={t(needsModel ? text.noModel : text.invite(nameOf(bot)))}
      description={t(needsModel ? text.noModelHint : text.inviteHint)}
    >
      {needsModel && <AddModelButton variant="primary" />}
    </EmptyState>
  );
};
