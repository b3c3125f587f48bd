import {
  type BotId,
  clip,
  type JournalExcerpt,
  type JournalIssue,
  type Message,
  messageOrder,
  messageText,
  oneLine,
  type Room,
  type RoomId,
  stampAfter,
  type StoreFailure,
  type ThreadId,
  withoutMarks,
} from "@dsh-crew/domain";
import { DateTime, Effect } from "effect";
import type { Statement } from "effect/sql";
import { eachPage } from "../store/eachPage.ts";
import { idList } from "../store/query.ts";
import type { Store } from "../store/Store.ts";

/** What the user and one bot said to each other in a day. */
export interface DayMaterial {
  readonly lines: ReadonlyArray<JournalExcerpt>;
  readonly counts: JournalIssue["counts"];
}

interface Line {
  readonly excerpt: JournalExcerpt;
  readonly message: Omit<Message, "parts">;
}

const batchSize = 50;
const lineLength = 2000;

/** Each thread's messages in a span of time, found by index however long the threads are. */
export const messagesBetween = (
  { sql }: Store["Service"],
  from: number,
  until: number,
): Statement.Fragment => sql`
  thread CROSS JOIN message ON message.thread_id = thread.id
    AND message.stamp >= ${stampAfter(undefined, from, "")}
    AND message.stamp < ${stampAfter(undefined, until, "")}`;

/** A forgotten message takes its whole run along, since the answer may repeat it. */
export const isNotForgotten = ({ sql }: Store["Service"]): Statement.Fragment => sql`
  run_id IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM message AS sibling CROSS JOIN muted ON muted.id = sibling.id
    WHERE sibling.run_id = message.run_id AND muted.data ->> 'reason' = 'forgotten'
  )`;

const lineOf = ({ parts, ...message }: Message, roomId: RoomId): Array<Line> => {
  const { id: messageId, threadId, time, author } = message;
  const said = parts.filter(({ type }) => type === "text" || type === "attachments");
  const start = clip(messageText({ parts: said }), lineLength);
  const text = oneLine(author.kind === "bot" ? withoutMarks(start) : start);
  if (text === "" || (author.kind !== "user" && author.kind !== "bot")) return [];
  return [{ message, excerpt: { roomId, threadId, messageId, time, speaker: author.kind, text } }];
};

const readLines = Effect.fnUntraced(function* (
  store: Store["Service"],
  day: string,
  zone: string,
  botId?: BotId,
) {
  const { sql } = store;
  const midnight = (days: number): number =>
    DateTime.makeZonedUnsafe(DateTime.add(DateTime.makeUnsafe(day), { days }), {
      timeZone: zone,
      adjustForTimeZone: true,
    }).epochMilliseconds;
  const [from = "", until = ""] = [0, 1].map((days) => stampAfter(undefined, midnight(days), ""));
  // Of the private chats, which have their bots' ids, one bot's day needs only its own.
  const threads = yield* store.query(sql<{ id: ThreadId; roomId: RoomId }>`
    SELECT id, room_id AS roomId FROM thread
    WHERE EXISTS (
      SELECT 1 FROM message WHERE thread_id = thread.id AND stamp >= ${from} AND stamp < ${until}
    ) AND room_id NOT IN (SELECT id FROM bot WHERE id <> ${botId ?? null})`);

  const lines: Array<Line> = [];
  for (const { id: threadId, roomId } of threads) {
    // In a group, one bot's day needs only the runs that it spoke in.
    const isWanted =
      botId && roomId !== (botId as string)
        ? sql`EXISTS (SELECT 1 FROM message AS own WHERE run_id = message.run_id AND author = ${botId})`
        : sql`TRUE`;
    yield* eachPage(
      (last: Pick<Message, "stamp"> & { readonly id: string } = { stamp: from, id: "" }) =>
        store.query(sql<typeof last>`
          SELECT stamp, id FROM message
          WHERE thread_id = ${threadId} AND (stamp, id) > (${last.stamp}, ${last.id})
            AND stamp < ${until}
          ORDER BY stamp, id LIMIT ${batchSize}`),
      Effect.fnUntraced(function* (page) {
        const isOnPage = sql.in(
          "id",
          page.map(({ id }) => id),
        );
        const picked = sql`WHERE ${isOnPage} AND ${isWanted} AND ${isNotForgotten(store)}`;
        for (const message of yield* store.select("message", picked)) {
          lines.push(...lineOf(message, roomId));
        }
      }),
    );
  }
  return lines.sort((a, b) => messageOrder(a.message, b.message));
});

/**
 * Only what the bot's own models were shown or wrote: its private chat, and in a group its own
 * words and those of the user that it answered. A group that has a model of its own is left out.
 */
const seenBy = (
  botId: BotId,
  lines: ReadonlyArray<Line>,
  rooms: ReadonlyMap<RoomId, Room>,
): ReadonlyArray<Line> => {
  const isOwn = ({ message: { author } }: Line): boolean =>
    author.kind === "bot" && author.botId === botId;
  const lastWordIn = new Map(
    lines.filter(isOwn).map(({ message }) => [message.runId, message.stamp]),
  );
  return lines.filter((line) => {
    const room = rooms.get(line.excerpt.roomId);
    if (!room || room.group?.route) return false;
    if (line.excerpt.speaker === "bot") return isOwn(line);
    if (!room.group) return room.botIds.includes(botId);
    const { midRun, stamp, runId } = line.message;
    return !midRun && stamp < (lastWordIn.get(runId) ?? "");
  });
};

const countSteps = Effect.fnUntraced(function* (
  store: Store["Service"],
  lines: ReadonlyArray<Line>,
) {
  const turnIds = lines.flatMap(({ message }) => message.turnId ?? []);
  const [row] = yield* store.query(store.sql<{ steps: number }>`
    SELECT count(*) AS steps FROM step WHERE turn_id IN ${idList(store.sql, turnIds)}`);
  return row?.steps ?? 0;
});

/** The day of each bot that the user wrote to, or of `only` one. Imported transcripts are no part of any. */
export const readDay = Effect.fn("readDay")(function* (
  store: Store["Service"],
  day: string,
  zone: string,
  only?: BotId,
): Effect.fn.Return<ReadonlyMap<BotId, DayMaterial>, StoreFailure> {
  const all = yield* readLines(store, day, zone, only);
  const rooms = new Map((yield* store.select("room", store.sql``)).map((room) => [room.id, room]));
  const days = new Map<BotId, DayMaterial>();
  const bots = yield* store.query(store.sql<{ id: BotId }>`SELECT id FROM bot`);
  for (const { id } of bots.filter((bot) => bot.id === (only ?? bot.id))) {
    const seen = seenBy(id, all, rooms);
    const lines = seen.map(({ excerpt }) => excerpt);
    const fromUser = lines.filter(({ speaker }) => speaker === "user").length;
    yield* Effect.yieldNow;
    if (fromUser === 0) continue;
    const threads = new Set(lines.map(({ threadId }) => threadId)).size;
    const steps = yield* countSteps(store, seen);
    days.set(id, { lines, counts: { fromUser, fromBot: lines.length - fromUser, threads, steps } });
  }
  return days;
});
