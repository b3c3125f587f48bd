export const groupWords = {
  newGroup: { en: "New group", zh: "新建群聊" },
  noMembers: { en: "No members yet", zh: "还没有成员" },
  manageMembers: { en: "Manage members", zh: "管理成员" },
};
