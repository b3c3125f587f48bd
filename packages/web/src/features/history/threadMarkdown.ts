import {
  type Language,
  limits,
  type Message,
  roomName,
  type Thread,
  threadAsMarkdown,
} from "@dsh-crew/domain";
import { callRpc } from "../../data/client.ts";

/** A whole thread as Markdown, however little of it is loaded. */
export const threadMarkdown = async (
  thread: Thread,
  language: Language,
  signal?: AbortSignal,
): Promise<{ title: string; markdown: string }> => {
  const bots = await callRpc("bots.list", {});
  const pages: Array<ReadonlyArray<Message>> = [];
  for (let hasMore = true; hasMore;) {
    const before = pages.at(-1)?.[0];
    const request = { threadId: thread.id, limit: limits.pageSize.max, ...(before && { before }) };
    const page = await callRpc("messages.page", request);
    signal?.throwIfAborted();
    pages.push(page.items);
    hasMore = page.hasMore;
  }
  const room = (await callRpc("rooms.list", {})).find(({ id }) => id === thread.roomId);
  const title = [room && roomName(room, bots, language), thread.title].filter(Boolean).join(" - ");
  const messages = pages.toReversed().flat();
  return { title, markdown: threadAsMarkdown({ title, messages, bots, language }) };
};
