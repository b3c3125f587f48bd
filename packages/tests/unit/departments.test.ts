import {
  maxDepartmentLevels,
  maxSpecialists,
  specialistsRefusal,
  withSpecialists,
} from "@dsh-crew/domain";
import { searchShelves, shelve } from "@dsh-crew/web/features/team/shelves";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const bot = (id, fields = {}) => ({ id: `${id}`, name: `${id}`, role: "", routes: [], ...fields });
const teamOf = (size: number) => Array.from({ length: size }, (_, id) => bot(id));

/** The most departments on any path down from `id`, found by walking every path. */
const levels = (team, id, path = []) => {
  if (path.includes(id)) return Infinity;
  const below = team[id].specialistIds ?? [];
  return Math.max(0, ...below.map((next) => 1 + levels(team, next, [...path, id])));
};

test("a change is refused exactly when it would make a loop or nest too deep", async () => {
  const id = fc.nat(7).map(String);
  const changes = fc.array(fc.tuple(id, fc.array(id, { maxLength: 2 })), { minLength: 20 });
  await fc.assert(
    fc.property(changes, (all) => {
      let team = teamOf(8);
      for (const [head, ids] of all) {
        const after = team.with(head, withSpecialists(team[head], ids));
        const isSound = after.every((each) => levels(after, each.id) <= maxDepartmentLevels);
        expect(specialistsRefusal(team, team[head], ids) === undefined).toBe(isSound);
        if (isSound) team = after;
      }
    }),
  );
});

test("each refusal names its cause", () => {
  const team = teamOf(200).map((each, at) =>
    at < maxDepartmentLevels ? withSpecialists(each, [`${at + 1}`]) : each,
  );
  const reason = (head: number, ids) => specialistsRefusal(team, team[head], ids)?.reason;
  const many = team.slice(50, 51 + maxSpecialists).map(({ id }) => id);
  expect(reason(9, ["9"])).toBe("self");
  expect(reason(3, ["0"])).toBe("cycle");
  expect(reason(3, ["9"])).toBe("nesting");
  expect(reason(9, ["0"])).toBe("nesting");
  expect(reason(9, many)).toBe("specialists");
  expect(reason(9, many.slice(1))).toBeUndefined();
});

test("a stored loop can be taken apart, and hangs nothing", () => {
  const team = [bot(0, { specialistIds: ["1", "2"] }), bot(1, { specialistIds: ["0"] }), bot(2)];
  expect(specialistsRefusal(team, team[0], ["1"])).toBeUndefined();
  expect(specialistsRefusal(team, team[1], ["0", "2"])?.reason).toBe("nesting");
});

const roomOf = ({ id }, fields = {}) => ({ id, botIds: [id], createdAt: 0, ...fields });
const sections = [{ id: "s", name: "Studio" }];

test("every bot and group has one card, wherever it was filed", async () => {
  const places = fc.record({
    isGroup: fc.boolean(),
    sectionId: fc.constantFrom("s", "deleted", undefined),
  });
  await fc.assert(
    fc.property(fc.array(places), (all) => {
      const rooms = all.map(({ isGroup, sectionId }, id) =>
        roomOf(bot(id), { sectionId, group: isGroup ? { name: "g" } : undefined }),
      );
      const bots = rooms.filter(({ group }) => !group).map(({ id }) => bot(id));
      const shown = shelve({ bots, rooms, sections }).flatMap(({ cards }) => cards);
      expect(shown.map(({ room }) => room).toSorted((a, b) => a.id - b.id)).toEqual(rooms);
    }),
  );
});

test.each([
  ["ＷＲＩＴＥＲ", ["Standup", "Desk", "Writer"]],
  ["润色", ["Writer"]],
  [" studio  edits", ["Desk"]],
  ["nobody", []],
])("searching for %j finds %j", (typed, expected) => {
  const writer = bot("Writer", { role: "润色稿件" });
  const desk = bot("Desk", { role: "Edits", specialistIds: ["Writer"] });
  const group = roomOf({ id: "Standup" }, { botIds: ["Writer"], group: { name: "Standup" } });
  const bots = [writer, desk];
  const rooms = [roomOf(writer), roomOf(desk, { sectionId: "s" }), group];
  const found = searchShelves(shelve({ bots, rooms, sections }), bots, typed);
  expect(found.flatMap(({ cards }) => cards.map(({ room }) => room.id))).toEqual(expected);
});
