import type { WorkScope } from "@dsh-crew/domain";
import type { ConversationProps } from "../../app/Feature.ts";

/** Beside a private chat, all of its bot's work. Beside a group, what was done in that room. */
export const scopeOf = ({ room, bot }: ConversationProps): WorkScope =>
  bot ? { botId: bot.id } : { roomId: room.id };
