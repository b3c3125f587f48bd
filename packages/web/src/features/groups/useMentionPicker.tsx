import type { Room } from "@dsh-crew/domain";
import {
  type AriaAttributes,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useId,
  useState,
} from "react";
import { isComposing, isPlainEnter } from "../../ui/keys.ts";
import { MentionList } from "./MentionList.tsx";
import { mentionAt } from "./mentionText.ts";
import { type MentionOption, useMentionOptions } from "./useMentionOptions.ts";

interface MentionField {
  readonly room: Room;
  readonly field: RefObject<HTMLTextAreaElement>;
  readonly text: string;
  readonly write: (text: string) => void;
}

interface MentionPicker {
  readonly list: ReactNode;
  readonly fieldProps: AriaAttributes & { onSelect(): void; onBlur(): void };
  /** To be called whenever the field's text changes. */
  readonly followCaret: () => void;
  /** Whether the picker took the key. */
  readonly takesKey: (event: KeyboardEvent) => boolean;
}

const arrowSteps: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** The list that `@` opens in a group's composer. The focus never leaves the field. */
export const useMentionPicker = ({ room, field, text, write }: MentionField): MentionPicker => {
  const id = useId();
  const [caret, setCaret] = useState<number>();
  const [dismissedAt, setDismissedAt] = useState<number>();
  const [chosen, choose] = useState<string>();
  const typed = room.group && caret !== undefined ? mentionAt(text, caret) : undefined;
  if (!typed && (dismissedAt ?? chosen) !== undefined) {
    setDismissedAt(undefined);
    choose(undefined);
  }
  const mention = typed?.start === dismissedAt ? undefined : typed;
  const options = useMentionOptions(room, mention?.query);
  const active = Math.max(
    0,
    options.findIndex(({ key }) => key === chosen),
  );
  const option = options[active];

  const followCaret = (): void => setCaret(field.current?.selectionStart);

  const pick = ({ insert }: MentionOption): void => {
    if (!field.current || !mention) return;
    field.current.setRangeText(`${insert} `, mention.start, field.current.selectionEnd, "end");
    write(field.current.value);
    followCaret();
  };

  const takesKey = (event: KeyboardEvent): boolean => {
    if (!option || isComposing(event) || event.altKey) return false;
    const step = arrowSteps[event.key];
    if (step) choose(options.at((active + step) % options.length)?.key);
    else if (isPlainEnter(event) || (event.key === "Tab" && !event.shiftKey)) pick(option);
    else if (event.key === "Escape") setDismissedAt(mention?.start);
    else return false;
    return true;
  };

  return {
    list: option && <MentionList id={id} options={options} active={active} onPick={pick} />,
    fieldProps: {
      onSelect: followCaret,
      onBlur: () => setCaret(undefined),
      ...(room.group && { "aria-autocomplete": "list" }),
      ...(option && { "aria-controls": id, "aria-activedescendant": `${id}-${active}` }),
    },
    followCaret,
    takesKey,
  };
};
