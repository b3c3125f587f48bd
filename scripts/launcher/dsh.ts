import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";

export const root = join(import.meta.dirname, "..", "..");

// DSH belongs to the tests package, since npm cannot resolve it when installing us from git.
const dshManifest = createRequire(join(root, "packages", "tests", "package.json")).resolve(
  "@deepseek-ai/dsh/package.json",
);

/** Starts DSH's command line on `home`, with the project's own Node and pnpm. */
export const spawnDsh = (
  home: string,
  args: ReadonlyArray<string>,
  options: Pick<SpawnOptions, "env" | "stdio">,
): ChildProcess =>
  spawn(process.execPath, [join(dirname(dshManifest), "lib", "bin.js"), ...args], {
    ...options,
    cwd: home,
    env: {
      ...process.env,
      ...options.env,
      DSH_HOME: home,
      PATH: [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter),
    },
  });
