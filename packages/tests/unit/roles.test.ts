import { limits, nameGiver, nameKey, readTeamFile, writeTeamFile } from "@dsh-crew/domain";
import { Effect } from "effect";
import * as fc from "fast-check";
import { expect, it } from "vitest";

it("hands out names that are all free, all different and never too long", async () => {
  const long = "长".repeat(limits.nameLength.max);
  const names = fc.array(fc.constantFrom("Ann", "ann", "Ａｎｎ", "Ann 2", "总管", long));
  await fc.assert(
    fc.property(names, names, (taken, wanted) => {
      const given = wanted.map(nameGiver(taken));
      const before = new Set(taken.map(nameKey));
      expect(new Set([...before, ...given.map(nameKey)]).size).toBe(before.size + wanted.length);
      for (const name of given) expect(name.length).toBeLessThanOrEqual(limits.nameLength.max);
    }),
  );
});

it("reads back any team that it wrote", async () => {
  const text = fc.string({ unit: "binary" });
  const bots = fc.array(fc.record({ id: text, name: text, instructions: text }), { minLength: 1 });
  await fc.assert(
    fc.property(bots, (written) => {
      const file = Effect.runSync(writeTeamFile({ bots: written }));
      expect(Effect.runSync(readTeamFile(Buffer.from(file)))).toEqual({ bots: written });
    }),
  );
});

it("refuses any other JSON with a typed error", async () => {
  await fc.assert(
    fc.property(fc.json(), (json) => {
      const error = Effect.runSync(Effect.flip(readTeamFile(Buffer.from(json))));
      expect(error._tag).toBe("InvalidInput");
    }),
  );
});
