import {
  checkLimit,
  clip,
  InvalidInput,
  newId,
  oneLine,
  type RoomId,
  type RunId,
  ThreadId,
  writtenText,
} from "@dsh-crew/domain";
import { Clock, Effect } from "effect";
import type { Store } from "../store/Store.ts";

// Each task is done in a thread of its own, so that it neither reads nor disturbs other talk.

const blankTask = new InvalidInput({
  field: "task",
  text: { en: "Say what the task is.", zh: "请写明任务内容。" },
});

/** The title is fixed, which also saves the model request that would name the thread. */
export const createTaskThread = Effect.fnUntraced(function* (
  store: Store["Service"],
  roomId: RoomId,
  { task, title = "" }: { readonly task: string; readonly title?: string },
) {
  yield* checkLimit("taskLength", task.length);
  if (task.trim() === "") return yield* blankTask;
  const thread = {
    id: newId(ThreadId),
    roomId,
    createdAt: yield* Clock.currentTimeMillis,
    title: clip(oneLine(title) || oneLine(task), 60),
    titleEdited: true,
    topicEdited: true,
  };
  yield* store.put("thread", thread);
  return thread;
});

const longestOutput = 16_000;

/** What a run's bots wrote, by name if `labelled`. Of a long text the end is kept: it concludes. */
export const outputOf = Effect.fnUntraced(function* (
  store: Store["Service"],
  runId: RunId,
  { labelled = false } = {},
) {
  const written = store.sql`WHERE run_id = ${runId} AND data ->> 'turnId' IS NOT NULL ORDER BY stamp, id`;
  const texts: Array<string> = [];
  for (const message of yield* store.select("message", written)) {
    const { author } = message;
    const text = writtenText(message);
    if (text === "" || author.kind !== "bot") continue;
    const bot = labelled ? yield* store.find("bot", author.botId) : undefined;
    texts.push(bot ? `[${bot.name}]\n${text}` : text);
  }
  const whole = texts.join("\n\n");
  if (whole.length <= longestOutput) return whole;
  const cut = `[The first ${whole.length - longestOutput} characters are only in the task's thread.]`;
  return `${cut}\n…${whole.slice(-longestOutput).toWellFormed()}`;
});
