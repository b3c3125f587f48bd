import {
  type BotId,
  type CrewError,
  describeStructuredFailure,
  journalCapability,
  type JournalIssue,
  journalIssueId,
  type JournalRules,
  journalRules,
  type JournalSpine,
  Refused,
  type StoreFailure,
} from "@dsh-crew/domain";
import { Context, Effect, Layer, Struct } from "effect";
import type { Media } from "../media/Media.ts";
import type { BackgroundBudget } from "../models/BackgroundBudget.ts";
import type { ModelHost } from "../ports/ModelHost.ts";
import type { Hooks } from "../registries/Hooks.ts";
import { userToday, userZone } from "../scheduler/userZone.ts";
import { Settings } from "../settings/Settings.ts";
import { type Read, Store, type Write } from "../store/Store.ts";
import { composeIssue } from "./composeIssue.ts";
import { type DayMaterial, isNotForgotten, readDay } from "./dayMaterial.ts";
import { idStartsWith, issuesOf } from "./issuesOf.ts";
import { makeStoppable } from "../settings/stoppable.ts";

type Writers = Hooks | ModelHost | BackgroundBudget | Media;

/** One issue for each bot and day. */
export class Journal extends Context.Service<
  Journal,
  {
    /** Those that have issues, such as `2027-03`, newest first. */
    readonly months: Read<ReadonlyArray<string>>;
    shelf(month: string): Read<ReadonlyArray<JournalSpine>>;
    find(id: string): Read<JournalIssue | undefined>;
    /** Writes a day's issues afresh, by default today's and every bot's. Gives their ids. */
    write(which: { day?: string; botId?: BotId }): Effect.Effect<ReadonlyArray<string>, CrewError>;
    /** Writes what a finished day still lacks, by the user's rules. */
    close(day: string): Effect.Effect<void, CrewError>;
    readonly stop: Effect.Effect<void>;
    remove(id: string): Effect.Effect<void, StoreFailure>;
  }
>()("dsh-crew/journal/Journal") {
  static readonly layer: Layer.Layer<Journal, StoreFailure, Store | Settings | Writers> =
    Layer.effect(
      Journal,
      Effect.suspend(() => make),
    );
}

export const readJournalRules = (settings: Settings["Service"]): Read<JournalRules> =>
  settings.get(journalRules);

const nothingSaid = new Refused({
  reason: "nothingSaid",
  text: {
    en: "That day has no conversation to write about. Talk with a bot first.",
    zh: "这一天没有可写的对话，先和 Bot 聊聊吧。",
  },
});

const changedMeanwhile = new Refused({
  reason: "dayChanged",
  text: {
    en: "A message was removed while the issue was being written. Write it again.",
    zh: "撰写期间有消息被移除，请重新撰写。",
  },
});

/** The budget was spent, or the model could not be reached. */
const mayDoBetterTomorrow = ({ plainBecause: reason }: JournalIssue): boolean =>
  typeof reason === "object" ? reason.kind !== "noModel" : reason === "budget";

const make = Effect.gen(function* () {
  const store = yield* Store;
  const settings = yield* Settings;
  const writers = yield* Effect.context<Writers>();
  const { run, stop } = yield* makeStoppable(journalCapability);
  const { sql } = store;

  const save = Effect.fnUntraced(function* (issue: JournalIssue) {
    const kept = yield* store.count(sql`
      message WHERE id IN ${sql.in(issue.sourceIds)} AND ${isNotForgotten(store)}
        AND EXISTS (SELECT 1 FROM thread WHERE thread.id = message.thread_id)`);
    const bot = yield* store.find("bot", issue.botId);
    if (!bot || kept < issue.sourceIds.length) return yield* changedMeanwhile;

    // A model that fails today must not cost the user the story that another one wrote.
    const { plainBecause: failure } = issue;
    if (
      failure &&
      failure !== "withdrawn" &&
      (yield* store.find("journal_issue", issue.id))?.story
    ) {
      return yield* new Refused({ reason: "noStory", text: describeStructuredFailure(failure) });
    }
    yield* store.put("journal_issue", issue);
    return issue.id;
  }, store.write);

  const publish = Effect.fnUntraced(function* (day: string, botId: BotId, material: DayMaterial) {
    const { paintsCovers } = yield* readJournalRules(settings);
    const bot = yield* store.get("bot", botId);
    return yield* save(yield* composeIssue(bot, day, material, paintsCovers));
  }, Effect.provideContext(writers));

  const botsWithMaterial = Effect.fnUntraced(function* (
    day: string,
    isWanted: (botId: BotId, material: DayMaterial) => boolean,
  ) {
    const days = yield* readDay(store, day, yield* userZone(settings));
    return [...days].flatMap(([botId, material]) => (isWanted(botId, material) ? [botId] : []));
  });

  /** Each bot's material is read just before its turn, as the one before may take a minute. */
  const publishEach = Effect.fnUntraced(function* (
    day: string,
    wanted: Read<ReadonlyArray<BotId>>,
  ) {
    const zone = yield* userZone(settings);
    const publishFor = Effect.fnUntraced(function* (botId: BotId) {
      const material = (yield* readDay(store, day, zone, botId)).get(botId);
      return material ? yield* publish(day, botId, material) : yield* nothingSaid;
    });
    const results = yield* Effect.forEach(yield* wanted, (botId) =>
      Effect.result(publishFor(botId)),
    );
    return {
      ids: results.flatMap((result) => (result._tag === "Success" ? [result.success] : [])),
      failure: results.find((result) => result._tag === "Failure")?.failure,
    };
  });

  const write = Effect.fn("Journal.write")(function* (which: { day?: string; botId?: BotId }) {
    const day = which.day ?? (yield* userToday(settings));
    const wanted = which.botId ? Effect.succeed([which.botId]) : botsWithMaterial(day, () => true);
    const written = yield* run(publishEach(day, wanted));
    if (written?.failure) return yield* written.failure;
    return written?.ids.length === 0 ? yield* nothingSaid : (written?.ids ?? []);
  });

  const markClosed = (dayOrIssue: string): Write =>
    store.execute(sql`INSERT OR IGNORE INTO journal_closed VALUES (${dayOrIssue})`);

  const close = Effect.fn("Journal.close")(function* (day: string) {
    const rows = yield* store.query(sql<{ id: string }>`
      SELECT id FROM journal_closed WHERE ${idStartsWith(store, day)}`);
    const closed = new Set(rows.map(({ id }) => id));
    if (closed.has(day)) return;
    const { minMessages } = yield* readJournalRules(settings);
    const issues = new Map((yield* issuesOf(store, day)).map((issue) => [issue.id, issue]));
    const isLacking = (botId: BotId, { lines, counts }: DayMaterial): boolean => {
      const id = journalIssueId(day, botId);
      const issue = issues.get(id);
      if (!issue) return !closed.has(id) && counts.fromUser >= minMessages;
      return !issue.story || lines.some(({ time }) => time > issue.writtenAt);
    };
    const written = yield* run(publishEach(day, botsWithMaterial(day, isLacking)));
    if (!written || written.failure || (yield* issuesOf(store, day)).some(mayDoBetterTomorrow)) {
      return;
    }
    yield* store.write(markClosed(day));
  });

  return Journal.of({
    months: store
      .query(sql<{ month: string }>`
        SELECT DISTINCT substr(id, 1, 7) AS month FROM journal_issue ORDER BY month DESC`)
      .pipe(Effect.map((rows) => rows.map(({ month }) => month))),
    shelf: (month) =>
      Effect.map(issuesOf(store, month), (issues) =>
        issues.map((issue) => ({
          ...Struct.pick(issue, ["id", "botId", "day", "cover"]),
          ...(issue.story && { headline: issue.story.headline }),
        })),
      ),
    find: (id) => store.find("journal_issue", id),
    write,
    close,
    stop,
    remove: (id) => store.write(Effect.andThen(store.remove("journal_issue", id), markClosed(id))),
  });
});
