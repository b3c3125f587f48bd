import { type Attachment, describeLimit, limits, type ThreadId } from "@dsh-crew/domain";
import { create } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { uploadBlob } from "../../../data/blobs.ts";
import { errorText } from "../../../data/client.ts";
import { downsizeImage } from "../../../ui/downsizeImage.ts";
import { toast } from "../../../ui/toasts.ts";
import { changeDraft, deskOf, joinFiles, shownDraft } from "./drafts.ts";

export interface Upload {
  readonly key: number;
  readonly threadId: ThreadId;
  readonly name: string;
  readonly cancel: () => void;
}

const useAllUploads = create<{ uploads: ReadonlyArray<Upload> }>(() => ({ uploads: [] }));

export const useUploads = (threadId: ThreadId): ReadonlyArray<Upload> =>
  useAllUploads(useShallow(({ uploads }) => uploads.filter((one) => one.threadId === threadId)));

let lastKey = 0;

const begin = (threadId: ThreadId, name: string): { signal: AbortSignal; end: () => void } => {
  const key = ++lastKey;
  const controller = new AbortController();
  const end = (): void => {
    controller.abort();
    useAllUploads.setState(({ uploads }) => ({ uploads: uploads.filter((u) => u.key !== key) }));
  };
  useAllUploads.setState(({ uploads }) => ({
    uploads: [...uploads, { key, threadId, name, cancel: end }],
  }));
  return { signal: controller.signal, end };
};

/** A picture that the browser cannot decode is sent as the file that it is. */
const store = async (file: File, signal: AbortSignal): Promise<Attachment> => {
  const isPicture = file.type.startsWith("image/") && file.type !== "image/svg+xml";
  const image = isPicture ? await downsizeImage(file).catch(() => undefined) : undefined;
  const blob = image?.blob ?? file;
  const newEnding = blob.type === "image/png" ? ".png" : ".jpg";
  return {
    hash: await uploadBlob(blob, signal),
    name: blob.type === file.type ? file.name : file.name.replace(/(\.\w+)?$/, newEnding),
    mediaType: blob.type,
    bytes: blob.size,
    ...(image && { pixels: { width: image.width, height: image.height } }),
  };
};

/** Adds files to the thread's draft in their order, even if another chat is opened meanwhile. */
export const attachFiles = async (
  threadId: ThreadId,
  files: ReadonlyArray<File>,
): Promise<void> => {
  const waiting = useAllUploads.getState().uploads.filter((one) => one.threadId === threadId);
  const held = shownDraft(deskOf(threadId)).attachments.length + waiting.length;
  if (held + files.length > limits.attachments.max) {
    return toast(describeLimit("attachments"), "error");
  }

  const queue = files.map((file) => ({ file, ...begin(threadId, file.name) }));
  for (const { file, signal, end } of queue) {
    try {
      const added = await store(file, signal);
      signal.throwIfAborted();
      changeDraft(threadId, ({ attachments }) => ({
        attachments: joinFiles(attachments, [added]),
      }));
    } catch (error) {
      const { en, zh } = errorText(error);
      if (!signal.aborted) toast({ en: `${file.name}: ${en}`, zh: `${file.name}：${zh}` }, "error");
    }
    end();
  }
};
