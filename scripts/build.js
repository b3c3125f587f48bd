// Builds `dist`, unless it was built from the present sources.
import { rmSync, writeFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { fingerprint, readStamp, root } from "./fingerprint.js";
import { run } from "./run.js";

const sources = [
  ...["domain", "services", "rpc", "host-plugin", "web"].map((name) => `packages/${name}/src`),
  "packages/web/vite.config.ts",
  "scripts/indexRoles.ts",
  "tsdown.config.ts",
  "package.json",
  "pnpm-lock.yaml",
];
const stampFile = join(root, "node_modules", ".build-stamp");
const wanted = fingerprint(sources);

if (readStamp(stampFile) !== wanted || !existsSync(join(root, "dist", "client.js"))) {
  console.error("Building.");
  rmSync(stampFile, { force: true });
  run("tsdown --log-level error");
  run("node scripts/indexRoles.ts");
  run("vite build packages/web");
  run("vite build packages/web --mode loader");
  writeFileSync(stampFile, wanted);
}
