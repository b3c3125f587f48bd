packages:
  - packages/*

catalog:
  effect: 4.2.3
  "@effect/platform-node": 4.2.3
  "@effect/sql-sqlite-node": 4.2.3
  "@effect/vitest": 4.2.3

# An install from git starts from a tree that npm laid out, with nobody there to confirm.
confirmModulesPurge: false

onlyBuiltDependencies:
  - node
  - node-pty
  - koffi
  - "@deepseek-ai/dsh-subprocess-local"

overrides:
  # Two copies of these types would make two copies of Vitest.
  "@types/node": ^24.0.0
  # DSH 0.1.0-rc.8 boots only with the Cordis of its own time.
  "@deepseek-ai/cordis": 4.0.1
  "@deepseek-ai/cordis-plugin-group": 1.0.1
  "@deepseek-ai/cordis-plugin-hmr": 1.0.16
  "@deepseek-ai/cordis-plugin-include": 1.0.6
  "@deepseek-ai/cordis-plugin-loader": 1.0.2
  "@deepseek-ai/cordis-plugin-timer": 1.1.3

ignoredBuiltDependencies:
  - "@google/genai"
  - protobufjs
