import type { Localized, Policy } from "@dsh-crew/domain";
import type { ReactElement } from "react";
import type { ConversationProps } from "../../../app/Feature.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { EmptyState } from "../../../ui/States.tsx";
import { ChatAvatar } from "../../groups/ChatAvatar.tsx";
import { useChatSettings } from "../../groups/chatSettings.ts";
import { useRoomName } from "../../groups/members.ts";
import { groupWords } from "../../groups/words.ts";
import { AddModelButton } from "../../models/AddModelButton.tsx";
import { useCatalogue } from "../../models/useCatalogue.ts";

const text = {
  invite: (name: string): Localized => ({ en: `Give ${name} a task`, zh: `给${name}派个任务吧` }),
  inviteHint: {
    en: "Ask a question, or hand over real work: it can search, read and write files, and run commands.",
    zh: "可以提问，也可以交给它实际的工作：它能搜索、读写文件、运行命令。",
  },
  inviteGroup: { en: "Start the discussion", zh: "开始讨论吧" },
  noMembersHint: {
    en: "Add a few bots, and they can work on things together here.",
    zh: "添加几个 Bot，它们就能在这里一起工作。",
  },
  noModel: { en: "First, connect a model", zh: "先连接一个模型" },
  noModelHint: {
    en: "Your bots need a model to think with. Use a DeepSeek key, or any OpenAI-compatible service.",
    zh: "Bot 需要模型才能工作。可以使用 DeepSeek 密钥，或任何兼容 OpenAI 接口的服务。",
  },
};

const policyHints: Record<Policy["kind"], Localized> = {
  lead: {
    en: "The lead answers. Type @ to call on another member, or on all of them.",
    zh: "默认由群主回复。输入 @ 可以点名其他成员或所有人。",
  },
  model: {
    en: "A model picks who answers. Type @ to choose for yourself.",
    zh: "由模型挑选合适的成员回复。输入 @ 也可以自己点名。",
  },
  mentions: {
    en: "Only those whom you name answer. Type @ to pick them.",
    zh: "只有被点名的成员才会回复。输入 @ 来选择。",
  },
  rounds: {
    en: "Give a topic, and the members discuss it in rounds. Type @ to ask just one.",
    zh: "给出话题，成员们会轮流发言。输入 @ 可以只问其中一位。",
  },
  review: {
    en: "Say what you need. One member produces it, another audits it, and a third has the last word.",
    zh: "说出你的需求：一位成员产出，一位审核，再由一位终审。",
  },
};

/** An empty thread. */
export const Welcome = ({ room, bot }: Omit<ConversationProps, "thread">): ReactElement => {
  const t = useText();
  const name = useRoomName(room);
  const settings = useChatSettings({ room, bot });
  const catalogue = useCatalogue().data;
  const needsModel = catalogue !== undefined && !catalogue.defaultRoute;
  const isEmpty = room.botIds.length === 0;
  const wording = (): [title: Localized, hint: Localized] => {
    if (needsModel) return [text.noModel, text.noModelHint];
    if (isEmpty) return [groupWords.noMembers, text.noMembersHint];
    if (room.group) return [text.inviteGroup, policyHints[room.group.policy.kind]];
    return [text.invite(name), text.inviteHint];
  };
  const [title, hint] = wording();
  return (
    <EmptyState
      picture={<ChatAvatar room={room} bot={bot} size={64} />}
      title={t(title)}
      description={t(hint)}
    >
      {needsModel && <AddModelButton variant="primary" />}
      {!needsModel && isEmpty && settings && (
        <Button variant="primary" onClick={() => settings.open("members")}>
          {t(groupWords.manageMembers)}
        </Button>
      )}
    </EmptyState>
  );
};
