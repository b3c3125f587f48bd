export const teamWords = {
  team: { en: "Team", zh: "团队" },
  department: { en: "Department", zh: "部门" },
  specialists: { en: "Specialists", zh: "专员" },
  noSection: { en: "No section", zh: "未分组" },
  newSection: { en: "New section…", zh: "新建分组…" },
  export: { en: "Export", zh: "导出" },
};
