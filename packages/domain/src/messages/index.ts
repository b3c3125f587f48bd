export * from "./Attachment.ts";
