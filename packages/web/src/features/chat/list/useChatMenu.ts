import type { Section } from "@dsh-crew/domain";
import {
  CheckCheck,
  FolderInput,
  FolderPlus,
  Pin,
  PinOff,
  SlidersHorizontal,
  SquarePen,
} from "lucide-react";
import { openDialog } from "../../../app/route.ts";
import { useRpcMutation } from "../../../data/hooks.ts";
import { useText } from "../../../ui/language.ts";
import type { MenuItem, MenuItems } from "../../../ui/Menu.tsx";
import { useChatSettings } from "../../groups/chatSettings.ts";
import { threadText, useNewThread } from "../../threads/threadActions.ts";
import type { Chat } from "../useChats.ts";
import { placeIn, useSections } from "./filing.ts";

const text = {
  pin: { en: "Pin", zh: "置顶" },
  unpin: { en: "Unpin", zh: "取消置顶" },
  move: { en: "Move to", zh: "移至分组" },
  noSection: { en: "No section", zh: "不分组" },
  newSection: { en: "New section…", zh: "新建分组…" },
  markRead: { en: "Mark as read", zh: "标为已读" },
};

/** What can be done with a chat from its row. The chief's always stays on top. */
export const useChatMenu = ({ room, bot, threads }: Chat): MenuItems => {
  const t = useText();
  const sections = useSections();
  const newThread = useNewThread();
  const settings = useChatSettings({ room, bot });
  const move = useRpcMutation("rooms.place");
  const markRead = useRpcMutation("threads.markRead");
  const unread = threads.filter((thread) => thread.unread);

  const destination = (section?: Section): MenuItem => ({
    label: section?.name ?? t(text.noSection),
    checked: room.sectionId === section?.id,
    onSelect: () => move.mutate({ id: room.id, place: placeIn(section) }),
  });

  return [
    { label: t(threadText.create), icon: SquarePen, onSelect: () => newThread(room.id) },
    unread.length > 0 && {
      label: t(text.markRead),
      icon: CheckCheck,
      onSelect: () => {
        for (const { id } of unread) markRead.mutate({ id });
      },
    },
    !bot?.chief && {
      label: t(room.pinned ? text.unpin : text.pin),
      icon: room.pinned ? PinOff : Pin,
      onSelect: () => move.mutate({ id: room.id, place: { pinned: !room.pinned } }),
    },
    !bot?.chief && {
      label: t(text.move),
      icon: FolderInput,
      items: [
        ...sections.map((section) => destination(section)),
        sections.length > 0 && destination(),
        {
          label: t(text.newSection),
          icon: FolderPlus,
          separated: true,
          onSelect: () => openDialog("section", { room: room.id }),
        },
      ],
    },
    settings !== undefined && {
      label: t(settings.label),
      icon: SlidersHorizontal,
      separated: true,
      onSelect: () => settings.open(),
    },
  ];
};
