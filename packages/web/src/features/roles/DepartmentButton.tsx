import { roleCategories, type RoleCategory } from "@dsh-crew/domain";
import { Network } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useRpcMutation } from "../../data/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { CancelButton, Dialog, DialogActions } from "../../ui/Dialog.tsx";
import { FormError } from "../../ui/Form.tsx";
import { useLanguage, useText } from "../../ui/language.ts";
import { showAdded } from "./showAdded.ts";

const text = {
  offer: { en: "Add as a department", zh: "添加为部门" },
  title: (field: string) => ({ en: `Add the ${field} department?`, zh: `添加${field}部？` }),
  explanation: (size: number) => ({
    en: `This adds a head and ${size} specialists, in a section of their own. You talk to the head, who brings in up to four of them for each task.`,
    zh: `将添加 1 位负责人和 ${size} 位专员，放在单独的分组里。你只需找负责人，它会为每个任务挑选最多 4 位专员。`,
  }),
  confirm: (size: number) => ({ en: `Add ${size + 1} bots`, zh: `添加 ${size + 1} 个 Bot` }),
};

export const DepartmentButton = (props: { category: RoleCategory; size: number }): ReactElement => {
  const { category, size } = props;
  const t = useText();
  const language = useLanguage();
  const [isAsking, setAsking] = useState(false);
  const add = useRpcMutation("roles.addDepartment", { showsError: true, onSuccess: showAdded });

  return (
    <>
      <Button size="small" icon={Network} onClick={() => setAsking(true)}>
        {t(text.offer)}
      </Button>
      {isAsking && (
        <Dialog
          title={t(text.title(t(roleCategories[category])))}
          size="small"
          onClose={() => setAsking(add.isPending)}
        >
          <p>{t(text.explanation(size))}</p>
          <FormError error={add.error} />
          <DialogActions>
            {!add.isPending && <CancelButton />}
            <Button
              variant="primary"
              busy={add.isPending}
              onClick={() => add.mutate({ category, language })}
            >
              {t(text.confirm(size))}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
};
