import { type Message, messageText, type TeamPart } from "@dsh-crew/domain";
import type { ReactElement } from "react";

export const TeamPartView = ({ message }: { message: Message; part: TeamPart }): ReactElement => (
  <p>{messageText(message)}</p>
);
