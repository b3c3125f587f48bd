import type { FileKind, Localized } from "@dsh-crew/domain";
import {
  AppWindow,
  Archive,
  Code,
  File,
  FileText,
  Film,
  Image,
  type LucideIcon,
  Music,
  Presentation,
  Sheet,
} from "lucide-react";

export const kindLooks: Record<FileKind, { label: Localized; icon: LucideIcon }> = {
  document: { label: { en: "Documents", zh: "文档" }, icon: FileText },
  sheet: { label: { en: "Sheets", zh: "表格" }, icon: Sheet },
  slides: { label: { en: "Slides", zh: "演示" }, icon: Presentation },
  image: { label: { en: "Images", zh: "图片" }, icon: Image },
  audio: { label: { en: "Audio", zh: "音频" }, icon: Music },
  video: { label: { en: "Video", zh: "视频" }, icon: Film },
  page: { label: { en: "Web pages", zh: "网页" }, icon: AppWindow },
  archive: { label: { en: "Archives", zh: "压缩包" }, icon: Archive },
  code: { label: { en: "Code", zh: "代码" }, icon: Code },
  other: { label: { en: "Other", zh: "其他" }, icon: File },
};
