import { fileNameOf, type Output, outputFilePath } from "@dsh-crew/domain";
import type { FileSource } from "./preview/FileSource.ts";

export const sourceOf = ({ id, path }: Output): FileSource => {
  const urlWith = (params: Record<string, string>): string =>
    `${outputFilePath}?${new URLSearchParams({ id, ...params }).toString()}`;
  return {
    name: fileNameOf(path),
    url: urlWith({}),
    pdfUrl: urlWith({ as: "pdf" }),
    assetUrl: (asset) => urlWith({ asset }),
  };
};
