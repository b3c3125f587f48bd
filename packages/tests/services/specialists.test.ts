import { Bots, Departments, Filing, Store } from "@dsh-crew/services";
import { Effect } from "effect";
import { expect } from "vitest";
import { chiefId, test } from "../support/services.ts";

const hire = (...names: Array<string>) =>
  Bots.use((bots) => Effect.forEach(names, (name) => Effect.map(bots.create({ name }), idOf)));
const idOf = ({ id }) => id;
const specialistsOf = (id) =>
  Store.use((store) => Effect.map(store.get("bot", id), (bot) => bot.specialistIds));

test("specialists are stored once each, and a refusal changes nothing", function* () {
  const departments = yield* Departments;
  const [head, a, b] = yield* hire("Head", "A", "B");
  yield* departments.setSpecialists(head, [a, a]);
  const refusal = (id, ids) => Effect.flip(departments.setSpecialists(id, ids));
  expect(yield* refusal(head, [b, head])).toMatchObject({ reason: "self" });
  expect(yield* refusal(a, [head])).toMatchObject({ reason: "cycle" });
  expect(yield* refusal(head, [b, "unknown"])).toMatchObject({ _tag: "NotFound" });
  expect(yield* specialistsOf(head)).toEqual([a]);
});

test("changes made at once are all kept", function* () {
  const departments = yield* Departments;
  const [head, ...others] = yield* hire("Head", "A", "B", "C");
  const add = (id) => departments.changeSpecialists(head, { add: [id] });
  yield* Effect.forEach(others, add, { concurrency: "unbounded" });
  expect(new Set(yield* specialistsOf(head))).toEqual(new Set(others));
});

test("a deleted bot leaves every department, and a deleted head frees its specialists", function* () {
  const departments = yield* Departments;
  const bots = yield* Bots;
  const [one, two, a, b] = yield* hire("One", "Two", "A", "B");
  yield* departments.setSpecialists(one, [a, b]);
  yield* departments.setSpecialists(two, [a]);
  yield* bots.remove(a);
  expect([yield* specialistsOf(one), yield* specialistsOf(two)]).toEqual([[b], undefined]);
  yield* bots.remove(one);
  expect((yield* bots.list).map(idOf)).toEqual([chiefId, two, b]);
});

test("a section becomes a department under one of its bots or a new one", function* () {
  const departments = yield* Departments;
  const filing = yield* Filing;
  const [a, b, c] = yield* hire("A", "B", "C", "Outsider");
  const section = yield* filing.createSection("Studio", [a, b, c, chiefId]);
  expect((yield* departments.fromSection(section.id, b)).specialistIds).toEqual([a, c]);
  const head = yield* departments.fromSection(section.id, { name: "Studio" });
  expect(head).toMatchObject({ tier: "ask", specialistIds: [a, b, c] });
  expect((yield* filing.rooms).find(({ id }) => id === head.id).sectionId).toBe(section.id);
});

test("a department that cannot be formed leaves no head behind", function* () {
  const section = yield* Filing.use((filing) => filing.createSection("Empty"));
  const forming = Departments.use((all) => all.fromSection(section.id, { name: "Head" }));
  expect(yield* Effect.flip(forming)).toMatchObject({ reason: "emptySection" });
  expect(yield* Bots.use((bots) => bots.list)).toHaveLength(1);
});
