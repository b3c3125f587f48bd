import { type Bot, type BotChanges, Tier } from "@dsh-crew/domain";
import { CrewClient } from "@dsh-crew/rpc";
import { Effect, type Option, Record } from "effect";
import { Argument, Command, Flag } from "effect/cli";
import { connection } from "./connection.ts";
import { findBot } from "./lookup.ts";
import { print } from "./root.ts";

const optionalText = (name: string, description: string): Flag.Flag<Option.Option<string>> =>
  Flag.String(name).pipe(Flag.withDescription(description), Flag.optional);

const settings = {
  role: optionalText("role", "What the bot is for, in a line"),
  instructions: optionalText("instructions", "Standing instructions"),
  tier: Flag.Literals("tier", Tier.literals).pipe(
    Flag.withDescription("What it may do unasked"),
    Flag.optional,
  ),
};

const botArgument = Argument.String("bot").pipe(Argument.withDescription("A bot's name or id"));

const given = (flags: Record<string, Option.Option<string>>): BotChanges => Record.getSomes(flags);

const line = (bot: Bot): string =>
  [bot.chief ? `${bot.name} (chief)` : bot.name, bot.tier, bot.id, bot.role].join("\t").trimEnd();

const list = Command.make(
  "list",
  {},
  Effect.fnUntraced(function* () {
    const bots = yield* (yield* CrewClient)["bots.list"]({});
    yield* print(bots, bots.map(line).join("\n"));
  }),
).pipe(Command.withDescription("List the bots"), Command.provide(connection));

const add = Command.make(
  "add",
  { name: Argument.String("name"), ...settings },
  Effect.fnUntraced(function* ({ name, ...flags }) {
    const bot = yield* (yield* CrewClient)["bots.create"]({ ...given(flags), name });
    yield* print(bot, line(bot));
  }),
).pipe(Command.withDescription("Create a bot"), Command.provide(connection));

const edit = Command.make(
  "edit",
  { bot: botArgument, name: optionalText("name", "A new name"), ...settings },
  Effect.fnUntraced(function* ({ bot: reference, ...flags }) {
    const { id } = yield* findBot(reference);
    const bot = yield* (yield* CrewClient)["bots.update"]({ ...given(flags), id });
    yield* print(bot, line(bot));
  }),
).pipe(Command.withDescription("Change a bot"), Command.provide(connection));

const remove = Command.make(
  "remove",
  { bot: botArgument },
  Effect.fnUntraced(function* ({ bot: reference }) {
    const client = yield* CrewClient;
    const { id } = yield* findBot(reference);
    const folder = yield* client["bots.folder"]({ id });
    const bot = yield* client["bots.remove"]({ id });
    yield* print(bot, `Deleted ${bot.name}. Any files that it made are still in ${folder.path}`);
  }),
).pipe(Command.withDescription("Delete a bot and its chats"), Command.provide(connection));

export const botsCommand = Command.make("bots").pipe(
  Command.withDescription("List, add, edit and remove bots"),
  Command.withSubcommands([list, add, edit, remove]),
);
