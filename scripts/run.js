import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { root } from "./fingerprint.js";

/**
 * Runs a command line with the project's own Node and tools first on the path, and exits if it
 * fails. Its output goes to standard error, which keeps `npm pack --json` readable.
 */
export const run = (commandLine) => {
  // npm passes its own settings down, and those of `npm pack` or a git install would mislead pnpm.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(dry_run|json|omit|include|prefix|global|force|save.*)$/i.test(name),
  );
  const path = [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter);
  const { status } = spawnSync(commandLine, {
    cwd: root,
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
    env: { ...Object.fromEntries(inherited), PATH: path },
  });
  if (status === 0) return;
  console.error(`\nThis step failed: ${commandLine}`);
  process.exit(1);
};
