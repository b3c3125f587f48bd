import { CrewError, InternalError, LimitExceeded, limits, Refused } from "@dsh-crew/domain";
import { Option, Schema } from "effect";

/** Bot mode's own files come from the host, so their origin is the host's. */
const endpoint = `${new URL(import.meta.url).origin}/api/crew/blobs`;

const unreachable = new Refused({
  reason: "upload",
  text: {
    en: "The file could not be uploaded. Check that it is a readable file and that DSH is running.",
    zh: "文件上传失败。请确认文件可以读取，且 DSH 正在运行。",
  },
});

/** Stores a file and gives its hash. It rejects with a `CrewError`. */
export const uploadBlob = async (blob: Blob, signal?: AbortSignal): Promise<string> => {
  if (blob.size > limits.blobBytes.max) throw new LimitExceeded({ limit: "blobBytes" });
  const response = await fetch(endpoint, {
    method: "POST",
    body: blob,
    signal: signal ?? null,
  }).catch(() => Promise.reject(unreachable));
  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok) return (answer as { hash: string }).hash;
  throw Option.getOrElse(Schema.decodeUnknownOption(CrewError)(answer), () => new InternalError());
};

/** Raster images, audio and video show in place. Any other type is downloaded, as `name`. */
export const blobUrl = (hash: string, type: string, name?: string): string =>
  `${endpoint}?${new URLSearchParams({ hash, type, ...(name && { name }) }).toString()}`;
