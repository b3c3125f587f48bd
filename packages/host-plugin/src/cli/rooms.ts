import { type GroupRoom, isGroupRoom } from "@dsh-crew/domain";
import { CrewClient } from "@dsh-crew/rpc";
import { Effect } from "effect";
import { Argument, Command } from "effect/cli";
import { connection } from "./connection.ts";
import { findBot, findGroupRoom, namesOfBots } from "./lookup.ts";
import { print } from "./root.ts";

interface PlainRoom {
  readonly id: string;
  readonly name: string;
  readonly tier: string;
  /** The bots' names. */
  readonly members: ReadonlyArray<string>;
}

const toPlain = (room: GroupRoom, names: ReadonlyMap<string, string>): PlainRoom => ({
  id: room.id,
  name: room.group.name,
  tier: room.group.tier,
  members: room.botIds.map((id) => names.get(id) ?? id),
});

const line = ({ name, tier, id, members }: PlainRoom): string =>
  [name, tier, id, members.join(", ")].join("\t").trimEnd();

const list = Command.make(
  "list",
  {},
  Effect.fnUntraced(function* () {
    const names = yield* namesOfBots;
    const all = yield* (yield* CrewClient)["rooms.list"]({});
    const rooms = all.filter(isGroupRoom).map((room) => toPlain(room, names));
    yield* print(rooms, rooms.map(line).join("\n"));
  }),
).pipe(Command.withDescription("List the group rooms"), Command.provide(connection));

const add = Command.make(
  "add",
  {
    name: Argument.String("name"),
    bots: Argument.String("bot").pipe(
      Argument.withDescription("A member's name or id. The first one leads"),
      Argument.atLeast(1),
    ),
  },
  Effect.fnUntraced(function* ({ name, bots }) {
    const botIds = (yield* Effect.forEach(bots, findBot)).map(({ id }) => id);
    const created = yield* (yield* CrewClient)["rooms.create"]({ name, botIds });
    const room = toPlain(created, yield* namesOfBots);
    yield* print(room, line(room));
  }),
).pipe(Command.withDescription("Create a group room"), Command.provide(connection));

const remove = Command.make(
  "remove",
  { room: Argument.String("room").pipe(Argument.withDescription("A room's name or id")) },
  Effect.fnUntraced(function* ({ room: reference }) {
    const { id } = yield* findGroupRoom(reference);
    const room = toPlain(yield* (yield* CrewClient)["rooms.remove"]({ id }), yield* namesOfBots);
    yield* print(room, `Deleted ${room.name}.`);
  }),
).pipe(Command.withDescription("Delete a room and its threads"), Command.provide(connection));

export const roomsCommand = Command.make("rooms").pipe(
  Command.withDescription("List, add and remove group rooms"),
  Command.withSubcommands([list, add, remove]),
);
