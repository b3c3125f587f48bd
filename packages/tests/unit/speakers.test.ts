import {
  chooseSpeakers,
  findDelegates,
  findMentions,
  groupDefaults,
  lowestTier,
  maxRevisions,
  nextInReview,
  Tier,
  waitingSpeaker,
} from "@dsh-crew/domain";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";

const names = ["Ada", "Ada Lin", "小王", "小王子", "Иван", "C++ 专家", "example"];
const known = names.map((name) => ({ id: name, names: [name] }));

const rosterOf = (group = {}, { members = names, paused = [] } = {}) => ({
  room: { botIds: members, group: { ...groupDefaults, name: "Room", ...group } },
  bots: names.map((name) => ({ id: name, name, paused: paused.includes(name) })),
});
const speakersFor = (roster, text, quotedBotId?) =>
  chooseSpeakers(roster, { text, quotedBotId }).speakers.map(({ botId }) => botId);

describe("mentions", () => {
  it.each([
    ["请＠小王看看，再问@ada", ["小王", "Ada"]],
    ["@小王子和@Ada Lin", ["小王子", "Ada Lin"]],
    ["hi@Ada, and @иван", ["Ada", "Иван"]],
    ["@C++ 专家 @Ada @Ada", ["C++ 专家", "Ada"]],
    ["@Adam @allow", []],
    ["write to me@example.com or https://x.org/@Ada", []],
    ["`@Ada` and\n```\n@小王\n```", []],
  ])("%j names %j", (text, ids) => {
    expect(findMentions(text, known)).toEqual({ ids, everyone: false });
  });

  it("come back in the order named, whatever stands between them", async () => {
    const gap = fc.constantFrom(" ", "，", "、", "\n", "! ", "好吗");
    const at = fc.constantFrom("@", "＠");
    await fc.assert(
      fc.property(fc.shuffledSubarray(names), gap, at, (named, between, sign) => {
        const text = named.map((name) => sign + name).join(between);
        expect(findMentions(text, known).ids).toEqual(named);
      }),
    );
  });
});

describe("delegating phrases", () => {
  it.each([
    ["让小王和Ada看一下", ["小王", "Ada"]],
    ["这事交给 小王子", ["小王子"]],
    ["Please ask Ada and Иван about it", ["Ada", "Иван"]],
    ["别让小王知道，也不要请Ada", []],
    ["Don't ask Ada. The task Ada had is done", []],
    ["小王昨天邀请Ada吃饭", []],
  ])("%j hands on to %j", (text, ids) => {
    expect(findDelegates(text, known)).toEqual(ids);
  });
});

describe("who speaks", () => {
  it("goes by mention, then quote, then phrase, then policy", () => {
    const roster = rosterOf({ leadId: "Иван" });
    expect(speakersFor(roster, "@Ada 让小王来", "小王子")).toEqual(["Ada"]);
    expect(speakersFor(roster, "让小王来", "小王子")).toEqual(["小王子"]);
    expect(speakersFor(roster, "让小王来")).toEqual(["小王"]);
    expect(speakersFor(roster, "来")).toEqual(["Иван"]);
    expect(speakersFor(roster, "@所有人")).toEqual(names);
  });

  const some = fc.shuffledSubarray(names);
  const policy = fc.oneof(
    fc.record({ kind: fc.constantFrom("lead", "model", "mentions") }),
    fc.record({
      kind: fc.constant("rounds"),
      botIds: some,
      count: fc.integer({ min: 1, max: 10 }),
    }),
  );
  const situation = fc.record({ members: some, mutedIds: some, paused: some, named: some, policy });

  it("is only ever a member who can answer, and nobody named goes unaccounted for", async () => {
    await fc.assert(
      fc.property(situation, ({ members, mutedIds, paused, named, policy: chosen }) => {
        const roster = rosterOf({ mutedIds, policy: chosen }, { members, paused });
        const text = named.map((name) => `@${name}`).join(", ");
        const { speakers, absent, open } = chooseSpeakers(roster, { text });
        const canAnswer = (id) => members.includes(id) && ![...mutedIds, ...paused].includes(id);

        expect(speakers.every(({ botId }) => canAnswer(botId))).toBe(true);
        expect(absent.some(({ botId }) => canAnswer(botId))).toBe(false);
        expect([...speakers, ...absent].map(({ botId }) => botId)).toEqual(
          expect.arrayContaining(named),
        );
        expect(speakers.length + absent.length > 0 || open !== undefined).toBe(true);
      }),
    );
  });
});

it("a review ends, and passes only on the auditor's pass and then the reviewer's", async () => {
  const chain = { producer: "p", auditor: "a", reviewer: "r" };
  const verdicts = fc.array(fc.constantFrom("pass", "fail", "fail", "unclear"));
  await fc.assert(
    fc.property(verdicts, (given) => {
      let step = { next: waitingSpeaker("p", { role: "producer", round: 1 }) };
      const trail = [];
      while (step.next) {
        const verdict = given[trail.length] ?? "fail";
        trail.push(step.next.role === "producer" ? "draft" : `${step.next.role} ${verdict}`);
        step = nextInReview(chain, step.next, verdict);
      }
      expect(trail.filter((entry) => entry === "draft").length).toBeLessThanOrEqual(
        maxRevisions + 1,
      );
      expect(step.result === "passed").toBe(
        trail.slice(-2).join() === "auditor pass,reviewer pass",
      );
    }),
  );
});

it("a cap never raises a tier", () => {
  for (const [ownRank, own] of Tier.literals.entries()) {
    for (const [capRank, cap] of Tier.literals.entries()) {
      expect(lowestTier(own, undefined, cap)).toBe(Tier.literals[Math.min(ownRank, capRank)]);
    }
  }
});
