import { Schema } from "effect";

const Pixels = Schema.Int.check(Schema.isGreaterThan(0));

/** A file sent with a message. Its content is the blob named by `hash`. */
export const Attachment = Schema.Struct({
  hash: Schema.String,
  name: Schema.String,
  mediaType: Schema.String,
  bytes: Schema.Natural,
  /** Set for an image, so that its place can be kept while it loads. */
  pixels: Schema.optionalKey(Schema.Struct({ width: Pixels, height: Pixels })),
});
export type Attachment = typeof Attachment.Type;

/** The formats that both browsers and models read, and that can hold no script. */
export const isRasterImage = (mediaType: string): boolean =>
  /^image\/(png|jpeg|webp|gif)$/.test(mediaType);

export const isImage = (file: Attachment): boolean =>
  file.pixels !== undefined && isRasterImage(file.mediaType);
