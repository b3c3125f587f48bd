import {
  describeProblem,
  HostUnavailable,
  MessageId,
  newId,
  type Room,
  type Run,
  type ThreadId,
} from "@dsh-crew/domain";
import { CrewClient } from "@dsh-crew/rpc";
import { Effect, Queue } from "effect";
import { Argument, Command } from "effect/cli";
import { connection } from "./connection.ts";
import { CommandFailed } from "./errors.ts";
import { findRoom, namesOfBots, threadsOf, toPlainMessages } from "./lookup.ts";
import { print, root } from "./root.ts";
import { makeRunPrinter } from "./runPrinter.ts";

const sendAndFollow = Effect.fnUntraced(
  function* (room: Room, threadId: ThreadId, text: string) {
    const client = yield* CrewClient;
    const speakerNames = room.group && (yield* namesOfBots);
    const feed = yield* client["feed.follow"]({}, { asQueue: true });
    // Once the feed has said hello, nothing that the message causes can be missed.
    yield* Queue.take(feed);
    const { runId } = yield* client["runs.send"]({ threadId, text, id: newId(MessageId) });
    const showText = !(yield* root).json;
    const printer = makeRunPrinter({ threadId, runId, showText, speakerNames });
    yield* Effect.gen(function* () {
      while (!printer.hasEnded()) yield* printer.handle(yield* Queue.take(feed));
    }).pipe(Effect.onInterrupt(() => Effect.ignore(client["runs.stop"]({ threadId }))));
    return yield* client["runs.wait"]({ id: runId });
  },
  Effect.scoped,
  Effect.catchTag("Done", () => new HostUnavailable({})),
);

const whyNot = ({ ending }: Run): string =>
  ending?.problem
    ? [describeProblem(ending.problem).en, ending.problem.detail].filter(Boolean).join("\n")
    : "The run was stopped.";

export const chatCommand = Command.make(
  "chat",
  {
    room: Argument.String("bot-or-room").pipe(Argument.withDescription("Its name or id")),
    text: Argument.String("text"),
  },
  Effect.fnUntraced(function* ({ room: reference, text }) {
    const client = yield* CrewClient;
    const room = yield* findRoom(reference);
    const thread =
      (yield* threadsOf(room)).at(-1) ?? (yield* client["threads.create"]({ roomId: room.id }));

    const { run, messages } = yield* sendAndFollow(room, thread.id, text);
    const outcome = run.ending?.outcome;
    const answers = messages.filter((message) => message.author.kind === "bot");
    yield* print({ outcome, messages: yield* toPlainMessages(answers) }, "");
    if (outcome !== "completed") yield* new CommandFailed({ message: whyNot(run) });
  }),
).pipe(
  Command.withDescription(
    "Send a message in a bot's or room's latest thread, and stream the answer",
  ),
  Command.provide(connection),
);
