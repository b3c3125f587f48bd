import { Hash, Record, Schema } from "effect";
import { type DrawnAvatar, drawnAvatar } from "../bots/Avatar.ts";
import { Localized } from "../language.ts";

/** By the library's folder names, in the order they are shown. */
export const roleCategories = {
  company: { en: "Leadership", zh: "公司经营" },
  product: { en: "Product", zh: "产品" },
  design: { en: "Design", zh: "设计" },
  engineering: { en: "Engineering", zh: "工程" },
  testing: { en: "Testing", zh: "测试" },
  security: { en: "Security", zh: "安全" },
  "project-management": { en: "Project management", zh: "项目管理" },
  marketing: { en: "Marketing", zh: "营销" },
  "paid-media": { en: "Paid media", zh: "付费媒体" },
  sales: { en: "Sales", zh: "销售" },
  support: { en: "Support", zh: "支持" },
  finance: { en: "Finance", zh: "金融" },
  hr: { en: "Human resources", zh: "人力资源" },
  legal: { en: "Legal", zh: "法务" },
  "supply-chain": { en: "Supply chain", zh: "供应链" },
  academic: { en: "Academic", zh: "学术" },
  "game-development": { en: "Game development", zh: "游戏开发" },
  "spatial-computing": { en: "Spatial computing", zh: "空间计算" },
  gis: { en: "GIS", zh: "地理信息" },
  specialized: { en: "Special services", zh: "专项" },
} as const satisfies Record<string, Localized>;

export const RoleCategory = Schema.Literals(Record.keys(roleCategories));
export type RoleCategory = typeof RoleCategory.Type;

export const RoleSummary = Schema.Struct({
  /** The role's file name in the library, such as `engineering-frontend-developer`. */
  id: Schema.String,
  category: RoleCategory,
  name: Localized,
  /** One line, in Chinese. It fits a bot's `role`. */
  description: Schema.String,
});
export type RoleSummary = typeof RoleSummary.Type;

export const Role = Schema.Struct({ ...RoleSummary.fields, instructions: Schema.String });
export type Role = typeof Role.Type;

export const RoleLibrary = Schema.Struct({
  source: Schema.Struct({ name: Schema.String, version: Schema.String, licence: Schema.String }),
  roles: Schema.Array(RoleSummary),
});
export type RoleLibrary = typeof RoleLibrary.Type;

export const roleAvatar = ({ id }: RoleSummary): DrawnAvatar =>
  drawnAvatar(Math.abs(Hash.string(id)));
