import { Schema } from "effect";

/** The types that outputs are listed under. */
export const FileKind = Schema.Literals([
  "document",
  "sheet",
  "slides",
  "image",
  "audio",
  "video",
  "page",
  "archive",
  "code",
  "other",
]);
export type FileKind = typeof FileKind.Type;

/** How a file can be shown in the browser. */
export type Viewer =
  | "image"
  | "audio"
  | "video"
  | "pdf"
  | "office"
  | "html"
  | "markdown"
  | "text"
  | "none";

export interface FileType {
  readonly kind: FileKind;
  readonly viewer: Viewer;
}

const extensionsByType: ReadonlyArray<readonly [FileKind, Viewer, string]> = [
  ["document", "pdf", "pdf"],
  ["document", "office", "doc docx odt rtf"],
  ["document", "markdown", "md markdown"],
  ["document", "text", "txt srt vtt ics"],
  ["document", "none", "epub"],
  ["sheet", "office", "xls xlsx ods"],
  ["sheet", "text", "csv tsv"],
  ["slides", "office", "ppt pptx odp"],
  ["image", "image", "png jpg jpeg gif webp avif bmp ico svg"],
  ["image", "none", "heic tif tiff psd"],
  ["audio", "audio", "mp3 wav ogg opus flac aac m4a"],
  ["video", "video", "mp4 m4v webm mov"],
  ["video", "none", "mkv avi"],
  ["page", "html", "html htm"],
  ["archive", "none", "zip tar gz tgz bz2 xz 7z rar"],
  ["code", "text", "json jsonl xml yaml yml toml ini sql log tex ipynb diff patch"],
  ["code", "text", "js mjs cjs jsx ts tsx vue css scss py r rb php lua sh ps1 bat"],
  ["code", "text", "c h cpp hpp cs go rs java kt swift"],
];

const types = new Map(
  extensionsByType.flatMap(([kind, viewer, extensions]) =>
    extensions.split(" ").map((extension): [string, FileType] => [extension, { kind, viewer }]),
  ),
);

/** The last part of a `/`-separated path. */
export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Goes by the extension, in any letter case. */
export const fileTypeOf = (path: string): FileType => {
  const dot = path.lastIndexOf(".");
  const known = dot < 0 ? undefined : types.get(path.slice(dot + 1).toLowerCase());
  return known ?? { kind: "other", viewer: "none" };
};
