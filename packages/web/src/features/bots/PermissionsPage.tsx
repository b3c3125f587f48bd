import { type Bot, type Localized, Tier } from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { useRpcMutation } from "../../data/hooks.ts";
import { Choices } from "../../ui/Choices.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/language.ts";
import { FolderSetting } from "./FolderSetting.tsx";
import { tierLooks } from "./tiers.ts";
import { useBotName } from "./useBots.ts";

const text = {
  tier: { en: "What it and its sub-agents may do", zh: "它和它的子代理可以做什么" },
  riskTitle: (name: string): Localized => ({
    en: `Give ${name} full access?`,
    zh: `给“${name}”完全访问权限？`,
  }),
  powers: {
    en: "It will run commands with all of your powers and without asking. It could delete files, read your keys, or change its own settings.",
    zh: "它将以你的全部权限运行命令，且不再询问。它可能删除文件、读取你的密钥，或修改自己的设置。",
  },
  deceit: {
    en: "A web page or a file that it reads can trick it into doing so.",
    zh: "它读到的网页或文件，也可能诱导它这样做。",
  },
  accept: { en: "Give full access", zh: "仍然授予" },
};

export const PermissionsPage = ({ bot }: { bot: Bot }): ReactElement => {
  const t = useText();
  const nameOf = useBotName();
  const [isWarning, setWarning] = useState(false);
  const update = useRpcMutation("bots.update", { onSuccess: () => setWarning(false) });
  const setTier = (tier: Tier): void => update.mutate({ id: bot.id, tier });

  return (
    <>
      <Choices
        legend={t(text.tier)}
        choices={Tier.literals.map((tier) => ({
          value: tier,
          label: t(tierLooks[tier].label),
          description: t(tierLooks[tier].description),
        }))}
        chosen={[bot.tier]}
        onPick={(tier) => (tier === "full" ? setWarning(true) : setTier(tier))}
      />
      <FolderSetting bot={bot} />
      {isWarning && (
        <ConfirmDialog
          title={t(text.riskTitle(nameOf(bot)))}
          confirmLabel={t(text.accept)}
          busy={update.isPending}
          onConfirm={() => setTier("full")}
          onClose={() => setWarning(false)}
        >
          <p>{t(text.powers)}</p>
          <p>{t(text.deceit)}</p>
        </ConfirmDialog>
      )}
    </>
  );
};
