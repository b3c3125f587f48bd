import {
  applyLiveEvent,
  clip,
  diffLiveTurns,
  judge,
  nameKey,
  parseName,
  stampAfter,
  Tier,
} from "@dsh-crew/domain";
import { isLocalRequest } from "@dsh-crew/host-plugin/api/guard";
import { Effect } from "effect";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";

const anyText = fc.string({ unit: "grapheme" });
const graphemesOf = (text) => [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);

describe("stamps", () => {
  it("always increase, whatever the wall clock does", async () => {
    await fc.assert(
      fc.property(fc.array(fc.nat({ max: 2 ** 42 })), (readings) => {
        let last;
        for (const now of readings) {
          const next = stampAfter(last, now, "device");
          expect(next > (last ?? "")).toBe(true);
          last = next;
        }
      }),
    );
  });

  it("carry into the next millisecond when the counter is full", () => {
    expect(stampAfter("00000000000a-ffff-d", 10, "d")).toBe("00000000000b-0000-d");
  });
});

describe("clip", () => {
  it("stays within its limit and keeps whole characters", async () => {
    await fc.assert(
      fc.property(anyText, fc.integer({ min: 1, max: 20 }), (text, max) => {
        const clipped = clip(text, max);
        expect(clipped.length).toBeLessThanOrEqual(max);
        const kept = graphemesOf(clipped === text ? text : clipped.slice(0, -1));
        expect(graphemesOf(text).slice(0, kept.length)).toEqual(kept);
      }),
    );
    expect(clip("a👨‍👩‍👧b", 6)).toBe("a…");
  });
});

describe("names", () => {
  const parse = (typed, taken = []) => Effect.runSync(Effect.result(parseName(typed, taken)));

  it("are stable once tidied, and then count as taken", async () => {
    await fc.assert(
      fc.property(anyText, (typed) => {
        const name = parse(typed).success;
        fc.pre(name !== undefined);
        expect(parse(name).success).toBe(name);
        expect(parse(typed, [name])._tag).toBe("Failure");
      }),
    );
  });

  it("are refused when nothing in them can be seen", () => {
    for (const blank of ["", "  ", "\u200b", "\u3164", "\n\0"]) {
      expect(parse(blank).failure.message).toBe("Enter a name.");
    }
  });

  it("match across case, width and spacing", () => {
    expect(nameKey(" Ｒesearch  BOT ")).toBe(nameKey("research bot"));
  });
});

describe("tiers", () => {
  it.each([
    [{ kind: "harmless" }, "allow", "allow"],
    [{ kind: "read", place: "elsewhere" }, "allow", "allow"],
    [{ kind: "write", place: "own" }, "deny", "allow"],
    [{ kind: "write", place: "elsewhere" }, "deny", "ask"],
    [{ kind: "shell" }, "deny", "ask"],
    [{ kind: "other" }, "deny", "ask"],
  ])("%j is %s in view, %s in ask, and allowed in full", (access, view, ask) => {
    expect(Tier.literals.map((tier) => judge(tier, access).verdict)).toEqual([view, ask, "allow"]);
  });

  it("never open the host's own data", () => {
    for (const tier of Tier.literals) {
      for (const kind of ["read", "write"]) {
        expect(judge(tier, { kind, place: "protected" }).verdict).toBe("deny");
      }
    }
  });
});

describe("live turns", () => {
  const activity = { _tag: "Thinking" };
  const step = fc.record({
    key: fc.integer({ min: 1, max: 3 }),
    action: fc.constantFrom("text", "text", "reasoning", "newDraft", "end"),
    piece: anyText,
    isPolled: fc.boolean(),
  });

  it("reach a follower exactly, however rarely it looks", async () => {
    await fc.assert(
      fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
        const turns = new Map();
        let sent = new Map();
        let received = new Map();
        for (const [id, { key, action, piece, isPolled }] of steps.entries()) {
          const fresh = { id, stamp: "", text: "", reasoning: "" };
          const draft = action === "newDraft" ? fresh : (turns.get(key)?.draft ?? fresh);
          const field = action === "reasoning" ? "reasoning" : "text";
          turns.set(key, { key, activity, draft: { ...draft, [field]: draft[field] + piece } });
          if (action === "end") turns.delete(key);
          if (!isPolled) continue;
          received = diffLiveTurns(sent, turns).reduce(applyLiveEvent, received);
          sent = new Map(turns);
          expect(received).toEqual(turns);
        }
      }),
    );
  });
});

describe("the request guard", () => {
  it.each([
    [{ host: "127.0.0.1:3080" }, true],
    [{ host: "localhost:3080", origin: "http://localhost:3080" }, true],
    [{ host: "[::1]:3080", "sec-fetch-site": "same-origin" }, true],
    [{}, false],
    [{ host: "example.com:3080" }, false],
    [{ host: "127.0.0.1.example.com" }, false],
    [{ host: "example.com@localhost" }, false],
    [{ host: "localhost:3080", origin: "http://localhost:3081" }, false],
    [{ host: "localhost:3080", origin: "null" }, false],
    [{ host: "localhost:3080", "sec-fetch-site": "cross-site" }, false],
    [{ host: "localhost:3080", "sec-fetch-site": "same-site" }, false],
  ])("%j is local: %s", (headers, isLocal) => {
    expect(isLocalRequest(headers)).toBe(isLocal);
  });
});
