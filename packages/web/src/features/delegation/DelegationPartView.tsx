import { type Message, messageText, type DelegationPart } from "@dsh-crew/domain";
import type { ReactElement } from "react";

export const DelegationPartView = ({
  message,
}: {
  message: Message;
  part: DelegationPart;
}): ReactElement => <p>{messageText(message)}</p>;
