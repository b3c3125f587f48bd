import { Bots, ChangeLog, messageText, Store } from "@dsh-crew/services";
import { Deferred, Effect } from "effect";
import { chiefThread, messagesIn, script } from "./services.ts";

// Shorthands for the tests of tasks, departments and requests from Work.

export const addBot = (name, fields = {}) => Bots.use((bots) => bots.create({ name, ...fields }));
export const all = (kind) => Store.use((store) => store.select(kind, store.sql`ORDER BY id`));
export const until = (look) => ChangeLog.use((log) => log.until(look));
export const amend = (bot, changes) =>
  Store.use((store) => store.write(store.put("bot", { ...bot, ...changes })));
export const chatOf = (bot) =>
  Effect.map(all("thread"), (threads) => threads.find(({ roomId }) => roomId === bot.id).id);
export const partsIn = (type, threadId = chiefThread) =>
  Effect.map(messagesIn(threadId), (items) =>
    items.flatMap(({ parts }) => parts.filter((part) => part.type === type)),
  );

/** Gives a tool's result, or its error, as the model would read it. */
export const call = (turn, tool, input) =>
  Effect.catch(turn.request.callTool(tool, input), (error) => Effect.succeed(error.message));
export const giveTask = (turn, name) =>
  call(turn, "give_task", { name, title: "Tea prices", task: "Find 30 tea prices" });
export const reportsSeenBy = (turn) =>
  turn.history.filter(({ text }) => text.includes("Report on"));
export const toolsOf = (turn) => turn.session.tools.map(({ name }) => name);

/** Plays each bot by its name. */
export const cast = (plays) =>
  script((turn) => plays[/^You are (\w+)/.exec(turn.request.persona)[1]](turn));

/** A chief who gives one task and then says how many reports it has seen. */
export const delegating = (name, meanwhile = Effect.void) =>
  Effect.fnUntraced(function* (turn) {
    const { length } = reportsSeenBy(turn);
    if (length > 0) return yield* turn.say(`Reports: ${length}`);
    yield* giveTask(turn, name);
    yield* meanwhile;
  });

export const lastWords = (threadId = chiefThread) =>
  Effect.map(messagesIn(threadId), (items) => messageText(items.at(-1)));

/** Streams some text, says so, and never finishes. */
export const hanging = (reached) => (turn) =>
  Effect.all([turn.stream("12 of 30"), Deferred.succeed(reached, turn), Effect.never]);
