import { fileNameOf } from "@dsh-crew/domain";
import type { ReactElement } from "react";
import type { SessionProps } from "../../app/WorkFeature.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { FilePreview } from "../outputs/preview/FilePreview.tsx";
import { workFileSource } from "./fileSource.ts";

interface FileDialogProps extends SessionProps {
  readonly path: string;
  readonly onClose: () => void;
}

export const FileDialog = ({ session, path, onClose }: FileDialogProps): ReactElement => (
  <Dialog title={fileNameOf(path)} size="document" onClose={onClose}>
    <FilePreview source={workFileSource(session, path)} />
  </Dialog>
);
