import { Schema } from "effect";
import { Ending } from "../chat/Run.ts";
import { Usage } from "../chat/Turn.ts";
import { BotId, MessageId, RunId, ThreadId, TurnId } from "../ids.ts";

/** Work that one bot has handed to another. */
export const Delegation = Schema.Struct({
  /** The run that does the work. */
  id: RunId,
  /** A `task` reports back in a message, a `consultation` to the tool call that waits for it. */
  kind: Schema.Literals(["task", "consultation"]),
  title: Schema.String,
  botId: BotId,
  /** As it was then, so that the record still reads well once the bot is deleted. */
  botName: Schema.String,
  threadId: ThreadId,
  /** The turn that handed it over, and the card that shows it there. */
  from: Schema.Struct({
    botId: BotId,
    threadId: ThreadId,
    runId: RunId,
    turnId: TurnId,
    cardId: MessageId,
  }),
  /** Set in the write that reports back, so a report is made exactly once. */
  result: Schema.optionalKey(
    Schema.Struct({ ending: Ending, model: Schema.optionalKey(Schema.String), usage: Usage }),
  ),
});
export type Delegation = typeof Delegation.Type;

/** How many specialists a department may consult at once. */
export const maxConsulted = 4;
