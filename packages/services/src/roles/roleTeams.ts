import {
  BotId,
  type Language,
  type Role,
  roleAvatar,
  roleCategories,
  type RoleCategory,
  type Team,
  type TeamBot,
} from "@dsh-crew/domain";

export const botOfRole = (role: Role, language: Language): TeamBot => ({
  id: BotId.make(role.id),
  name: role.name[language],
  role: role.description,
  instructions: role.instructions,
  avatar: roleAvatar(role),
});

const headTexts = (field: string): Record<Language, Omit<TeamBot, "id">> => ({
  en: {
    name: `${field} department`,
    role: `Heads the ${field} specialists and answers for them`,
    instructions:
      `You head the ${field} department. Bring in only the specialists whose field the task ` +
      "needs, and answer simple questions yourself. Join their work into one answer, and say " +
      "where they disagree.",
  },
  zh: {
    name: `${field}部`,
    role: `带领${field}部的专员，统一答复`,
    instructions: `你是${field}部的负责人。只请任务真正需要的专员，简单的问题自己回答。把他们的成果整合成一份答复，有分歧的地方要说明。`,
  },
});

/** The head comes first. */
export const departmentOf = (
  category: RoleCategory,
  roles: ReadonlyArray<Role>,
  language: Language,
): Team => {
  const specialists = roles.map((role) => botOfRole(role, language));
  const head = {
    id: BotId.make(category),
    ...headTexts(roleCategories[category][language])[language],
    specialistIds: specialists.map(({ id }) => id),
  };
  return { bots: [head, ...specialists] };
};
