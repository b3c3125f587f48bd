#!/usr/bin/env node
// Checks the version before anything that needs it is even parsed.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

if (major < 22 || (major === 22 && minor < 19)) {
  console.error(`dsh-crew needs Node 22.19 or later. This is Node ${process.versions.node}.`);
  process.exitCode = 1;
} else {
  // Node 22 calls its SQLite experimental on every start, which is nothing a user can act on.
  process.removeAllListeners("warning");
  const { main } = await import("./main.ts");
  main();
}

export {};
