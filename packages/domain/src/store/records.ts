import { Bot } from "../bots/Bot.ts";
import { Message } from "../chat/Message.ts";
import { Room } from "../chat/Room.ts";
import { Run } from "../chat/Run.ts";
import { Thread } from "../chat/Thread.ts";
import { Step, Turn } from "../chat/Turn.ts";
import { delegationRecords } from "../delegation/records.ts";
import { outputsRecords } from "../outputs/records.ts";
import { roomsRecords } from "../rooms/records.ts";
import { settingsRecords } from "../settings/records.ts";
import { threadsRecords } from "../threads/records.ts";

/** Every kind of record in the change log. Each has a table of the same name. */
export const recordSchemas = {
  bot: Bot,
  room: Room,
  thread: Thread,
  message: Message,
  run: Run,
  turn: Turn,
  step: Step,
  ...threadsRecords,
  ...settingsRecords,
  ...outputsRecords,
  ...roomsRecords,
  ...delegationRecords,
};

export type RecordKind = keyof typeof recordSchemas;
export type RecordOf<Kind extends RecordKind> = (typeof recordSchemas)[Kind]["Type"];
