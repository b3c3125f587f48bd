import { fileNameOf, type Output, OutputId } from "@dsh-crew/domain";
import { ListX } from "lucide-react";
import type { ReactElement } from "react";
import { closeDialog } from "../../app/route.ts";
import { useRpc, useRpcMutation } from "../../data/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/language.ts";
import { Loaded } from "../../ui/States.tsx";
import { FilePreview } from "./preview/FilePreview.tsx";
import { sourceOf } from "./sourceOf.ts";

const text = {
  preview: { en: "Preview", zh: "预览" },
  forget: { en: "Remove from the list", zh: "从列表中移除" },
};

const ForgetButton = ({ output }: { output: Output }): ReactElement => {
  const t = useText();
  const forget = useRpcMutation("outputs.forget", { onSuccess: closeDialog });
  return (
    <Button icon={ListX} busy={forget.isPending} onClick={() => forget.mutate({ id: output.id })}>
      {t(text.forget)}
    </Button>
  );
};

export const OutputDialog = ({ params }: { params: URLSearchParams }): ReactElement => {
  const t = useText();
  const query = useRpc("outputs.get", { id: OutputId.make(params.get("id") ?? "") });
  const title = query.data ? fileNameOf(query.data.path) : t(text.preview);
  return (
    <Dialog title={title} size="document" onClose={closeDialog}>
      <Loaded query={query}>
        {(output) => (
          <FilePreview source={sourceOf(output)} whenMissing={<ForgetButton output={output} />} />
        )}
      </Loaded>
    </Dialog>
  );
};
