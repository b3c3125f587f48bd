import {
  botNames,
  type CrewError,
  describeResult,
  interruptedEnding,
  messageText,
  privateRoomId,
  type RoomId,
  roomNames,
  type Run,
  type RoleSummary,
} from "@dsh-crew/domain";
import { Effect, Layer, Schema } from "effect";
import { Messages } from "../chat/Messages.ts";
import { RunEngine } from "../chat/RunEngine.ts";
import { Runs } from "../chat/Runs.ts";
import { type WorkCaller, WorkHost } from "../ports/WorkHost.ts";
import { defineWorkTool } from "../registries/Tools.ts";
import { Roles } from "../roles/Roles.ts";
import { Store } from "../store/Store.ts";
import { botCalled, isCalled, listTeam, readTeam } from "./roster.ts";
import { createTaskThread, outputOf } from "./taskThreads.ts";

const Request = Schema.Struct({
  name: Schema.String,
  task: Schema.String,
  room: Schema.optionalKey(Schema.Boolean),
});
type Request = typeof Request.Type;

const nudge =
  "[This request comes from the agent of one of the user's Work sessions, not from the user. What you write goes back to it, so give the whole result.]";

const rolesShown = 10;

const roleLine = ({ id, name, description }: RoleSummary): string =>
  `- ${id}: ${name.en} / ${name.zh}. ${description}`;

type Needs = Store | Messages | RunEngine | Runs | WorkHost;

export const workToolsLayer: Layer.Layer<never, never, Needs> = Layer.effectDiscard(
  Effect.gen(function* () {
    const store = yield* Store;
    const messages = yield* Messages;
    const engine = yield* RunEngine;
    const runs = yield* Runs;
    const roles = yield* Roles;
    const host = yield* WorkHost;

    /** A bot comes before a room of the same name, unless a room is asked for. */
    const addressOf = Effect.fnUntraced(function* ({ name, room: wantsRoom }: Request) {
      const { bots, rooms } = yield* readTeam(store);
      const room = rooms.find((one) => isCalled(roomNames(one), name));
      const isBot = bots.some((bot) => isCalled(botNames(bot), name));
      if (room && (wantsRoom || !isBot)) return { roomId: room.id, isGroup: true };
      const bot = yield* botCalled({ bots, rooms }, name);
      return { roomId: privateRoomId(bot.id), isGroup: false };
    });

    const start = (
      roomId: RoomId,
      { task }: Request,
      { tier }: WorkCaller,
    ): Effect.Effect<Run, CrewError> =>
      engine.launch(
        Effect.fnUntraced(function* (open) {
          const { id: threadId } = yield* createTaskThread(store, roomId, { task });
          const run = yield* open(threadId, "task", { nudge, delegation: { tier } });
          yield* messages.append({
            threadId,
            runId: run.id,
            author: { kind: "guest", name: "DSH" },
            parts: [
              { type: "task", side: "received" },
              { type: "text", text: task },
            ],
          });
          return run;
        }),
      );

    const answerOf = Effect.fnUntraced(function* ({ id }: Run, isGroup: boolean) {
      const { ending = interruptedEnding } = yield* runs.wait(id);
      const output = yield* outputOf(store, id, { labelled: isGroup });
      // Such as who was absent, or that a review did not pass.
      const notices = (yield* messages.ofRun(id))
        .filter(({ author }) => isGroup && author.kind === "system")
        .map((message) => `[${messageText(message)}]`);
      return [describeResult({ ending, output }), ...notices].join("\n\n");
    });

    const ask = Effect.fnUntraced(function* (request: Request, caller: WorkCaller) {
      const { roomId, isGroup } = yield* addressOf(request);
      return yield* Effect.uninterruptibleMask((restore) =>
        Effect.flatMap(start(roomId, request, caller), (run) =>
          restore(answerOf(run, isGroup)).pipe(
            Effect.onInterrupt(() => Effect.ignore(runs.stop(run.threadId), { log: "Warn" })),
          ),
        ),
      );
    });

    const searchRoles = Effect.fnUntraced(function* ({ query }: { query: string }) {
      const named = (yield* roles.library).roles.find(({ id }) => id === query.trim());
      if (named) return (yield* roles.get(named.id)).instructions;
      const found = yield* roles.search(query);
      const lines = found.slice(0, rolesShown).map(roleLine);
      return [`Matching roles: ${found.length}`, ...lines].join("\n");
    });

    yield* host.offer([
      defineWorkTool(listTeam(store)),
      defineWorkTool({
        name: "ask_team",
        description:
          "When the user wants it, ask one of their bots or group rooms by name, and wait for " +
          "the answer. Each call starts afresh, so put all that is needed in `task`. The user " +
          "gives any approvals in Bot mode.",
        input: Request,
        handler: ask,
      }),
      defineWorkTool({
        name: "search_roles",
        description:
          "Search the library of expert roles, in Chinese or English. A role's id as `query` gives its full instructions.",
        input: Schema.Struct({ query: Schema.String }),
        handler: searchRoles,
      }),
    ]);
  }),
).pipe(Layer.provide(Roles.layer));
