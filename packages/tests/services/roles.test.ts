import { limits, maxSpecialists, parseName, RoleCategory } from "@dsh-crew/domain";
import { Bots, Filing, readyTeams, Roles, Teams } from "@dsh-crew/services";
import { describe, expect } from "@effect/vitest";
import { Effect } from "effect";
import { test } from "../support/services.ts";

const idsFor = (query: string) =>
  Roles.use((roles) => roles.search(query)).pipe(Effect.map((found) => found.map(({ id }) => id)));

describe("the role library", () => {
  test("holds every role, each within a bot's limits, with the licence", function* () {
    const roles = yield* Roles;
    const library = yield* roles.library;
    expect(library.roles).toHaveLength(276);
    expect(library.source.licence).toMatch(/MIT License.*Sitarzewski.*jnMetaCode/s);
    for (const { id } of library.roles) {
      const { name, description, instructions } = yield* roles.get(id);
      for (const text of [name.en, name.zh]) expect(yield* parseName(text)).toBe(text);
      expect(description.length).toBeLessThanOrEqual(limits.roleLength.max);
      expect(instructions.length).toBeLessThanOrEqual(limits.instructionsLength.max);
      expect(instructions).toMatch(/^(?!---).{2}/su);
    }
    for (const category of RoleCategory.literals) {
      const { length } = library.roles.filter((role) => role.category === category);
      expect(length).toBeGreaterThan(0);
      expect(length).toBeLessThanOrEqual(maxSpecialists);
    }
  });

  test("is searched in either language, by word or by sentence", function* () {
    const firsts = {
      前端: "engineering-frontend-developer",
      ＦＲＯＮＴＥＮＤ: "engineering-frontend-developer",
      "code review": "engineering-code-reviewer",
      ui设计: "design-ui-designer",
      "I need a travel planner": "travel-planner",
      我需要一个审查合同的人: "legal-contract-reviewer",
      CFO: "chief-financial-officer",
    };
    for (const [query, id] of Object.entries(firsts)) expect((yield* idsFor(query))[0]).toBe(id);
    expect(yield* idsFor("zzzz")).toEqual([]);
    expect(yield* idsFor("(.*")).toEqual([]);
    expect(yield* idsFor(" ")).toHaveLength(276);
  });

  test("knows only its own ids", function* () {
    const error = yield* Effect.flip(Roles.use((roles) => roles.get("../../README")));
    expect(error._tag).toBe("NotFound");
  });
});

describe("adding from the library", () => {
  test("a role becomes a bot at ask, with a suffix the second time", function* () {
    const teams = yield* Teams;
    yield* teams.addRole("travel-planner", "zh");
    expect((yield* teams.addRole("travel-planner", "zh")).name).toBe("旅行规划师 2");
    const { instructions } = yield* Roles.use((roles) => roles.get("travel-planner"));
    expect((yield* (yield* Bots).list)[1]).toMatchObject({
      name: "旅行规划师",
      tier: "ask",
      instructions,
    });
  });

  test("a category becomes a department in a section of its own", function* () {
    const teams = yield* Teams;
    const filing = yield* Filing;
    yield* filing.createSection("Legal department");
    const { botIds } = yield* teams.addDepartment("legal", "en");
    const specialists = (yield* (yield* Bots).list).slice(1);
    const head = specialists.pop();
    expect(head).toMatchObject({ name: "Legal department", specialistIds: botIds.slice(1) });
    expect(specialists.map(({ name }) => name)).toEqual(["Contract Reviewer", "Policy Writer"]);
    const [, section] = yield* filing.sections;
    expect(section.name).toBe("Legal department 2");
    const filed = (yield* filing.rooms).filter((room) => room.sectionId === section.id);
    expect(new Set(filed.map(({ id }) => id))).toEqual(new Set(botIds));
  });

  test("a department whose last step fails leaves no bot behind", function* () {
    const filing = yield* Filing;
    for (let n = 0; n < limits.sections.max; n++) yield* filing.createSection(`Section ${n}`);
    const error = yield* Effect.flip(Teams.use((teams) => teams.addDepartment("legal", "en")));
    expect(error).toMatchObject({ limit: "sections" });
    expect(yield* (yield* Bots).list).toHaveLength(1);
  });

  test("each ready-made team comes with a room, in both languages", function* () {
    const teams = yield* Teams;
    const filing = yield* Filing;
    for (const { id, team } of [...readyTeams("en"), ...readyTeams("zh")]) {
      const { roomId, botIds, adjustments } = yield* teams.add(team);
      const [producer, auditor, reviewer] = botIds;
      const policy = {
        software: { kind: "lead" },
        editorial: { kind: "review", producer, auditor, reviewer },
        council: { kind: "rounds", count: 2 },
      }[id];
      expect(adjustments).toEqual([]);
      expect((yield* filing.rooms).find((room) => room.id === roomId)).toMatchObject({
        botIds,
        group: { name: team.room.name, tier: "view", leadId: botIds[0], policy },
      });
    }
  });
});
