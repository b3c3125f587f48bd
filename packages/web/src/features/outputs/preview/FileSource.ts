import { CrewError, InternalError, Refused } from "@dsh-crew/domain";
import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { Option, Schema } from "effect";

/** A file to preview. Its addresses answer byte ranges, and fail with a `CrewError` as JSON. */
export interface FileSource {
  readonly name: string;
  readonly url: string;
  /** An Office file as a PDF. Without it, such a file can only be downloaded. */
  readonly pdfUrl?: string;
  /** The address of an image, style sheet or script that a page refers to by a relative path. */
  readonly assetUrl?: (path: string) => string;
}

const decodeError = Schema.decodeUnknownOption(Schema.fromJsonString(CrewError));

const unreachable = new Refused({
  reason: "unreachable",
  text: {
    en: "The file could not be loaded. Check that DSH is running, then try again.",
    zh: "文件加载失败。请确认 DSH 正在运行，然后重试。",
  },
});

export interface FileStart {
  readonly start: Blob;
  /** The size of the whole file. */
  readonly bytes: number;
}

/** Fetches at most the first `count` bytes. */
export const fetchStart = async (
  url: string,
  count: number,
  signal: AbortSignal,
): Promise<FileStart> => {
  const headers = { range: `bytes=0-${count - 1}` };
  const response = await fetch(url, { headers, signal }).catch(() => Promise.reject(unreachable));
  // No range of an empty file can be satisfied.
  if (response.status === 416) return { start: new Blob(), bytes: 0 };
  if (!response.ok) {
    throw Option.getOrElse(decodeError(await response.text()), () => new InternalError());
  }
  const start = await response.blob();
  const total = response.headers.get("content-range")?.split("/")[1];
  return { start, bytes: Number(total ?? start.size) };
};

/** Files change outside the feed, so nothing is kept once the preview closes. */
export const useFile = <Data>(
  key: ReadonlyArray<string>,
  load: (signal: AbortSignal) => Promise<Data>,
): UseQueryResult<Data> =>
  useQuery({ queryKey: ["file", ...key], queryFn: ({ signal }) => load(signal), gcTime: 0 });
