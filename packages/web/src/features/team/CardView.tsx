import { useDraggable, useDroppable } from "@dnd-kit/core";
import type { Localized, RoomId } from "@dsh-crew/domain";
import { Ellipsis } from "lucide-react";
import { memo, type ReactElement, useEffect, useMemo, useRef } from "react";
import { addressOf, navigate } from "../../app/route.ts";
import { useText } from "../../ui/language.ts";
import { Menu } from "../../ui/Menu.tsx";
import styles from "./Card.module.css";
import { CardFace, type CardProps } from "./CardFace.tsx";
import { CardMenu } from "./CardMenu.tsx";
import { nameOf } from "./changes.ts";
import type { Card } from "./shelves.ts";

const text = {
  actions: ({ en, zh }: Localized): Localized => ({
    en: `Actions for ${en}`,
    zh: `“${zh}”的操作`,
  }),
};

/** A card is mounted afresh in its new section. One that its menu sent there takes the focus back. */
const movedByMenu = new Set<RoomId>();

// A drag draws every card's frame again with each new target, so what is inside them is memoised.

const Face = memo(CardFace);

const Actions = memo(function Actions({ card }: { card: Card }): ReactElement {
  const t = useText();
  const { id } = card.room;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (movedByMenu.delete(id)) button.current?.focus();
  }, [id]);

  const trigger = (
    <button
      ref={button}
      type="button"
      className={styles.actions}
      aria-label={t(text.actions(nameOf(card)))}
    >
      <Ellipsis size={16} strokeWidth={1.75} />
    </button>
  );
  return (
    <Menu trigger={trigger} items={<CardMenu card={card} onMove={() => movedByMenu.add(id)} />} />
  );
});

/** Opens its chat, can be dragged, and takes bots that are dropped on it. */
export const CardView = memo(function CardView(props: CardProps): ReactElement {
  const { room, bot } = props;
  const data = useMemo(() => ({ card: { room, bot } }), [room, bot]);
  const { setNodeRef: dragRef, listeners, isDragging } = useDraggable({ id: room.id, data });
  const { setNodeRef: dropRef, isOver } = useDroppable({ id: room.id, data });
  return (
    <li ref={dropRef} className={styles.card} data-held={isDragging} data-over={isOver}>
      <button
        ref={dragRef}
        type="button"
        className={styles.face}
        onClick={() => navigate(addressOf(["chat", room.id]))}
        {...listeners}
      >
        <Face {...props} />
      </button>
      <Actions card={data.card} />
    </li>
  );
});
