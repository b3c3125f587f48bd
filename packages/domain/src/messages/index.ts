export * from "./Attachment.ts";
export * from "./fileNames.ts";
export * from "./ThreadUsage.ts";
export * from "./withoutMarks.ts";
