import type { BotId } from "@dsh-crew/domain";
import type { ConversationProps } from "../../app/Feature.ts";

/** Whose work the side panel lists: the room's first bot's. */
export const scopeOf = ({ room }: ConversationProps): { botId: BotId } => ({
  botId: room.botIds[0] ?? (room.id as string as BotId),
});
