import {
  type BotId,
  isImage,
  type Message,
  type Quote,
  quoteOf,
  writtenText,
} from "@dsh-crew/domain";
import { Effect } from "effect";
import type { AgentImage } from "../ports/AgentHost.ts";
import type { Blobs } from "../store/Blobs.ts";
import { onDisk } from "../store/failures.ts";
import { copiesOf, type FileCopy, makeCopy } from "./fileCopies.ts";

// What a model reads for one of the user's messages.

const whoseMessage = ({ author }: Quote, reader: BotId): string => {
  if (author.kind === "user") return "my earlier message";
  if (author.kind === "guest") return `a message from ${author.name}`;
  return author.kind === "bot" && author.botId === reader ? "your message" : "this message";
};

/** The user's words, under the text that they reply to. */
export const wordsFor = (message: Message, reader: BotId): string => {
  const quote = quoteOf(message);
  const words = writtenText(message);
  if (quote?.text === undefined) return words;
  const quoted = quote.text.replaceAll(/^/gm, "> ");
  return `In reply to ${whoseMessage(quote, reader)}:\n${quoted}\n\n${words}`;
};

interface Files {
  /** One for each file, saying where it is. */
  readonly lines: ReadonlyArray<string>;
  readonly images: ReadonlyArray<AgentImage>;
}

/** Puts the message's files in the bot's folder. One that cannot be put there is named as such. */
export const handOverFiles = Effect.fnUntraced(function* (
  message: Message,
  folder: string,
  blobs: Blobs["Service"],
): Effect.fn.Return<Files> {
  const images: Array<AgentImage> = [];

  const handOver = Effect.fnUntraced(function* (copy: FileCopy) {
    const { file, path } = copy;
    const blob = yield* blobs.locate(file.hash);
    if (isImage(file)) images.push({ path: blob, mediaType: file.mediaType, bytes: file.bytes });
    yield* onDisk(() => makeCopy(copy, blob, folder));
    return `Attached ${isImage(file) ? "image" : "file"}: ${path} (${file.bytes} bytes)`;
  });

  const lines = yield* Effect.forEach(copiesOf(message, folder), (copy) =>
    Effect.catch(handOver(copy), (error) => {
      const reason = error._tag === "NotFound" ? "it is not on this device" : error.detail;
      const name = JSON.stringify(copy.file.name);
      return Effect.succeed(`Attached file ${name} could not be put in your folder: ${reason}`);
    }),
  );
  return { lines, images };
});
