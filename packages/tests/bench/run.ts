// `npm run bench [-- NAME...]`: runs every `*.bench.ts` here, or those named, and prints ratios.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import type { Figure } from "./measure.ts";

const round = (value: number) => Number(value.toPrecision(3)).toLocaleString("en");

const describe = ({ name, unit, ours, baseline, baselineName, target }: Figure) => {
  const isBound = "atMost" in target;
  const ratio = isBound ? ours / baseline : baseline / ours;
  const isMet = isBound ? ratio <= target.atMost : ratio >= target.timesBetter;
  const verdict = isBound
    ? `${round(ratio)}x (target: at most ${target.atMost}x)`
    : `${round(ratio)}x better (target: ${target.timesBetter}x)`;
  const values = `${round(ours)} ${unit} against ${round(baseline)} ${unit}, ${baselineName}`;
  return `${isMet ? "met   " : "MISSED"} ${name}\n       ${values}: ${verdict}`;
};

const wanted = process.argv.slice(2);
const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".bench.ts"))
  .map((file) => file.replace(".bench.ts", ""))
  .filter((name) => wanted.length === 0 || wanted.includes(name));

console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of names) {
  console.log(`\n${name}`);
  const { measure } = await import(`./${name}.bench.ts`);
  for (const figure of await measure()) console.log(describe(figure));
}
