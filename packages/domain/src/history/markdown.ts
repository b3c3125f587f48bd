import type { Bot } from "../bots/Bot.ts";
import { type Message, messageText } from "../chat/Message.ts";
import type { Language } from "../language.ts";
import { oneLine } from "../text.ts";
import { speakerName } from "./speakers.ts";

export interface ExportedThread {
  readonly title: string;
  /** Oldest first. */
  readonly messages: ReadonlyArray<Message>;
  readonly bots: ReadonlyArray<Bot>;
  readonly language: Language;
}

const escape = (text: string): string => oneLine(text).replaceAll(/[\\`*_[\]<>#&~]/g, "\\$&");

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** A reply that was stopped inside a code block would otherwise swallow all that follows it. */
const closeFence = (text: string): string => {
  let open: string | undefined;
  for (const [, fence = "", rest = ""] of text.matchAll(/^ {0,3}(`{3,}|~{3,})([^`\n]*)$/gm)) {
    if (open === undefined) open = fence;
    else if (fence.startsWith(open) && rest.trim() === "") open = undefined;
  }
  return open ? `${text}\n${open}` : text;
};

/** The thread with a heading for each local day. Reasoning is left out. */
export const threadAsMarkdown = ({ title, messages, bots, language }: ExportedThread): string => {
  const blocks = [`# ${escape(title)}`];
  let lastDay = "";
  for (const message of messages) {
    const text = messageText(message, language);
    if (text === "") continue;
    const at = new Date(message.time);
    const day = [at.getFullYear(), at.getMonth() + 1, at.getDate()].map(twoDigits).join("-");
    const clock = [at.getHours(), at.getMinutes()].map(twoDigits).join(":");
    if (day !== lastDay) blocks.push(`## ${day}`);
    lastDay = day;
    const name = escape(speakerName(message.author, bots, language));
    blocks.push(`**${name}** · ${clock}`, closeFence(text));
  }
  return `${blocks.join("\n\n")}\n`;
};
