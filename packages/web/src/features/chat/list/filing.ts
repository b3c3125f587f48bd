import { RoomId, type RoomPlace, type Section } from "@dsh-crew/domain";
import { type DragEvent, type HTMLAttributes, useMemo, useState } from "react";
import { useRpc, useRpcMutation } from "../../../data/hooks.ts";
import { inNameOrder } from "./arrange.ts";

export const useSections = (): ReadonlyArray<Section> => {
  const { data } = useRpc("sections.list", {});
  return useMemo(() => inNameOrder(data ?? []), [data]);
};

/** A pinned chat shows under "Pinned", so filing it has to unpin it to have any visible effect. */
export const placeIn = (section?: Section): RoomPlace => ({
  sectionId: section?.id ?? null,
  pinned: false,
});

const draggedRoom = "application/x-dsh-crew-room";

export const startDragging = (event: DragEvent, roomId: RoomId): void =>
  event.dataTransfer.setData(draggedRoom, roomId);

type DropTarget = HTMLAttributes<HTMLElement> & { readonly "data-drop-target": boolean };

/** The props of an element that moves a chat to `place` when its row is dropped there. */
export const useDropTarget = (place: RoomPlace): DropTarget => {
  const [isOver, setIsOver] = useState(false);
  const move = useRpcMutation("rooms.place");
  return {
    "data-drop-target": isOver,
    onDragOver: (event) => {
      if (!event.dataTransfer.types.includes(draggedRoom)) return;
      event.preventDefault();
      setIsOver(true);
    },
    onDragLeave: () => setIsOver(false),
    onDrop: (event) => {
      const id = event.dataTransfer.getData(draggedRoom);
      if (id === "") return;
      event.preventDefault();
      setIsOver(false);
      move.mutate({ id: RoomId.make(id), place });
    },
  };
};
