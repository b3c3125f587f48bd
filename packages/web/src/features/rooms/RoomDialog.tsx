import { Cpu, FolderOpen, IdCard, MessagesSquare, Settings2, Shield, Users } from "lucide-react";
import type { ReactNode } from "react";
import { closeDialog, openDialog } from "../../app/route.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/language.ts";
import { SideTabs } from "../../ui/Tabs.tsx";
import { FolderPage } from "./pages/FolderPage.tsx";
import { ManagePage } from "./pages/ManagePage.tsx";
import { MembersPage } from "./pages/MembersPage.tsx";
import { ModelPage } from "./pages/ModelPage.tsx";
import { PermissionsPage } from "./pages/PermissionsPage.tsx";
import { ProfilePage } from "./pages/ProfilePage.tsx";
import { SpeakingPage } from "./pages/SpeakingPage.tsx";
import { useGroupName, useGroupRooms } from "./useRooms.ts";

const pages = [
  { id: "profile", icon: IdCard, label: { en: "Profile", zh: "群资料" }, Page: ProfilePage },
  { id: "members", icon: Users, label: { en: "Members", zh: "群成员" }, Page: MembersPage },
  {
    id: "speaking",
    icon: MessagesSquare,
    label: { en: "Speaking", zh: "发言" },
    Page: SpeakingPage,
  },
  { id: "model", icon: Cpu, label: { en: "Model", zh: "模型" }, Page: ModelPage },
  {
    id: "permissions",
    icon: Shield,
    label: { en: "Permissions", zh: "权限" },
    Page: PermissionsPage,
  },
  { id: "folder", icon: FolderOpen, label: { en: "Folder", zh: "文件夹" }, Page: FolderPage },
  { id: "manage", icon: Settings2, label: { en: "Manage", zh: "管理" }, Page: ManagePage },
];

export const RoomDialog = ({ params }: { params: URLSearchParams }): ReactNode => {
  const t = useText();
  const nameOf = useGroupName();
  const room = useGroupRooms().find(({ id }) => id === params.get("room"));
  if (!room) return null;

  return (
    <Dialog title={nameOf(room)} size="large" onClose={closeDialog}>
      <SideTabs
        key={room.id}
        tabs={pages.map(({ label, Page, ...tab }) => ({
          ...tab,
          label: t(label),
          content: <Page room={room} />,
        }))}
        current={params.get("tab")}
        onChange={(tab) => openDialog("room", { room: room.id, tab }, { replace: true })}
      />
    </Dialog>
  );
};
