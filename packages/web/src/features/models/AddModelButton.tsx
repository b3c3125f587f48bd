import { Plus } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { openDialog } from "../../app/route.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/language.ts";

const label = { en: "Add a model", zh: "添加模型" };

export const AddModelButton = (
  props: Pick<ComponentProps<typeof Button>, "variant" | "size">,
): ReactElement => {
  const t = useText();
  return (
    <Button {...props} icon={Plus} onClick={() => openDialog("add-model")}>
      {t(label)}
    </Button>
  );
};
